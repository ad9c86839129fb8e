import type { Choice } from "@orrery/protocol/runes/v1/arena";
import type { Random } from "@orrery/rules";
import type { Sight } from "./sight.ts";
import { type Cast, rankCasts } from "./spell-choice.ts";
import { rankSteps, type Step } from "./step-choice.ts";

/** Takes the safest step, then casts what most changes the runes in its favour. It plays out no turn. */
export function byInstinct(sight: Sight, seesMerges: boolean, random: Random): Choice {
  const { step, destination } = rankSteps(sight, random)[0] as Step;
  const { spellId, target } = rankCasts(sight, destination, seesMerges, random)[0] as Cast;
  return { step, spellId, target };
}
