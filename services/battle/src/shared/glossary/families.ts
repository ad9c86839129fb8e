import { TermKind } from "@orrery/protocol/battle/v1/cards";
import { term } from "./term.ts";

const { TRIBE, ARCHETYPE } = TermKind;

export const TRIBES = {
  dragon: term(TRIBE, "dragon-head", ["Dragon"], ["Dragon"]),
  beast: term(TRIBE, "paw-print", ["Beast"], ["Bête"]),
  knight: term(TRIBE, "visored-helm", ["Knight"], ["Chevalier"]),
  mage: term(TRIBE, "pointy-hat", ["Mage"], ["Mage"]),
  spirit: term(TRIBE, "ghost", ["Spirit"], ["Esprit"]),
  automaton: term(TRIBE, "gears", ["Automaton"], ["Automate"]),
};

export const ARCHETYPES = {
  blaze: term(
    ARCHETYPE,
    "wildfires",
    ["Blaze", "Pile up Burn, spread it, and set it off at once."],
    ["Brasier", "Accumulez la Brûlure, propagez-la, puis faites-la exploser."],
  ),
  bulwark: term(
    ARCHETYPE,
    "castle",
    ["Bulwark", "Defend behind Shield and Thorns, and turn health into damage."],
    ["Rempart", "Défendez-vous sous Bouclier et Épines, et changez les PV en dégâts."],
  ),
  swarm: term(
    ARCHETYPE,
    "ants",
    ["Swarm", "Fill the field with cheap seals, then strengthen them all."],
    ["Nuée", "Remplissez le terrain de petits sceaux, puis renforcez-les tous."],
  ),
  requiem: term(
    ARCHETYPE,
    "tombstone",
    ["Requiem", "Spend your seals, and draw power from a full Shrine."],
    ["Requiem", "Sacrifiez vos sceaux et tirez votre force d’un Sanctuaire plein."],
  ),
  weave: term(
    ARCHETYPE,
    "spell-book",
    ["Weave", "Chain mystics, with Mages who answer each one."],
    ["Trame", "Enchaînez les mystiques, auxquelles vos Mages répondent."],
  ),
  zenith: term(
    ARCHETYPE,
    "star-formation",
    ["Zenith", "Bend the stars your way, and profit from every upper hand."],
    ["Zénith", "Pliez les astres à votre volonté et profitez de chaque ascendant."],
  ),
  wyrm: term(
    ARCHETYPE,
    "dragon-spiral",
    ["Wyrm", "Gather mana and Dragons, then strike with giants."],
    ["Guivre", "Amassez mana et Dragons, puis frappez avec des géants."],
  ),
  blight: term(
    ARCHETYPE,
    "death-juice",
    ["Blight", "Poison and weaken the enemy, then outlast it."],
    ["Fléau", "Empoisonnez et affaiblissez l’ennemi, puis tenez bon."],
  ),
};

export type Tribe = keyof typeof TRIBES;
export type Archetype = keyof typeof ARCHETYPES;
