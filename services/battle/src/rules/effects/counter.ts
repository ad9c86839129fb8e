import { IntentKind } from "@orrery/protocol/battle/v1/combat";
import { chartOf } from "../../shared/stars/index.ts";
import { setStar } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

/** An enemy takes the star that beats the seal with the most attack, which punishes a deck of one star. */
export const counterEffect: EffectRule = {
  needs: ["to"],
  side: "enemy",
  intent: IntentKind.SHIFT,
  each({ table }, enemy) {
    const [strongest] = table.combat.seals.toSorted((one, other) => other.attack - one.attack);
    if (strongest) setStar(table, enemy, chartOf(strongest.star).losesTo);
  },
  text: ({ who, toWhom, self }) =>
    self
      ? { en: "take the star that beats your strongest seal", fr: "prend l’astre qui bat votre sceau le plus fort" }
      : {
          en: `give ${who.en} the star that beats your strongest seal`,
          fr: `donne ${toWhom} l’astre qui bat votre sceau le plus fort`,
        },
  worth: () => -40,
};
