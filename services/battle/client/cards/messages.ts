import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    slots: (filled: number, slots: number) => `Upgrade slots: ${filled} of ${slots} filled`,
    attackCost: (mana: number) => (mana === 0 ? "Attacks for free." : `Each attack costs ${mana} mana.`),
    stab: "STAB: its star matches its attribute, so it deals 110%.",
    beats: "Deals 130% to",
    losesTo: "Deals 80% to",
    weakTo: "Takes more from",
    resists: "Takes less from",
    empty: "There are no cards here.",
  },
  fr: {
    slots: (filled, slots) => `Emplacements d’amélioration : ${filled} sur ${slots}`,
    attackCost: (mana) => (mana === 0 ? "Attaque gratuitement." : `Chaque attaque coûte ${mana} mana.`),
    stab: "STAB : son astre correspond à son attribut, et lui fait infliger 110 %.",
    beats: "Inflige 130 % à",
    losesTo: "Inflige 80 % à",
    weakTo: "Craint",
    resists: "Résiste à",
    empty: "Il n’y a aucune carte ici.",
  },
});
