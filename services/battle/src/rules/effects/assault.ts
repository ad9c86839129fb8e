import { facing } from "../abilities/targets.ts";
import { sealAttacks } from "../combat/attacks.ts";
import type { EffectRule } from "./effect.ts";

/** An extra attack, from either position, that costs nothing and leaves the seal's own attack unspent. */
export const assaultEffect: EffectRule = {
  needs: ["to"],
  takes: ["only"],
  side: "seal",
  each({ table }, seal) {
    const enemy = facing(table.combat, seal);
    if (enemy && seal.statuses.stun === 0) sealAttacks(table, seal, enemy);
  },
  text: ({ who, self }) =>
    self
      ? { en: "make a free attack on the facing enemy", fr: "attaque gratuitement l’ennemi d’en face" }
      : {
          en: `make ${who.en} attack the facing enemy for free`,
          fr: `fait attaquer l’ennemi d’en face, gratuitement, par ${who.fr}`,
        },
  worth: () => 65,
};
