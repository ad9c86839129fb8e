import type { Star } from "@orrery/protocol/battle/v1/cards";
import { matchupOf, percentOf, STARS } from "../../shared/stars/index.ts";
import { facing } from "../abilities/targets.ts";
import { setStar } from "../combat/units.ts";
import { leaderOf } from "../state.ts";
import type { EffectRule } from "./effect.ts";

/** A seal takes the star that does most against the Leader, or against the facing enemy once the Leader is gone. */
export const alignEffect: EffectRule = {
  needs: ["to"],
  takes: ["only"],
  side: "seal",
  each({ table }, seal) {
    const enemy = leaderOf(table.combat) ?? facing(table.combat, seal);
    if (!enemy) return;
    const strength = (star: Star): number => percentOf(matchupOf(star, enemy));
    setStar(
      table,
      seal,
      STARS.reduce((best, star) => (strength(star) > strength(best) ? star : best), seal.star),
    );
  },
  text: ({ who, toWhom, self }) =>
    self
      ? { en: "take the star that beats the Leader", fr: "prend l’astre qui bat le Meneur" }
      : { en: `give ${who.en} the star that beats the Leader`, fr: `donne ${toWhom} l’astre qui bat le Meneur` },
  worth: () => 25,
};
