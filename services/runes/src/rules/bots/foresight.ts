import type { Choice } from "@orrery/protocol/runes/v1/arena";
import type { Random } from "@orrery/rules";
import { PASS, playTurn, shrink } from "../../shared/index.ts";
import { byInstinct } from "./instinct.ts";
import { nearestRival, type Sight, seenBy } from "./sight.ts";
import { rankCasts } from "./spell-choice.ts";
import { standingOf } from "./standing.ts";
import { rankSteps } from "./step-choice.ts";

/** It plays out at most `steps × casts × guesses` positions, whatever the size of the table or the speed of the machine. */
export interface Depth {
  readonly steps: number;
  /** For each step. */
  readonly casts: number;
  readonly guesses: number;
}

/** Instinct also knows of later turns, which one turn played out does not show. */
const TRUST_IN_INSTINCT = { step: 0.2, cast: 0.3 };

/** Plays its likeliest plans, by the real rules, against what its rivals may do, and keeps the best on average. */
export function byForesight(sight: Sight, depth: Depth, random: Random): Choice {
  const { arena, turn, book, self } = sight;
  const guesses = Array.from({ length: depth.guesses }, () => guessAtRivals(sight, random));
  let best = { choice: PASS, worth: Number.NEGATIVE_INFINITY };
  for (const { step, destination, score } of rankSteps(sight, random).slice(0, depth.steps)) {
    for (const cast of rankCasts(sight, destination, true, random).slice(0, depth.casts)) {
      const choice = { step, spellId: cast.spellId, target: cast.target };
      let worth = TRUST_IN_INSTINCT.step * score + TRUST_IN_INSTINCT.cast * cast.score;
      for (const guess of guesses) {
        const draft = playTurn(arena, turn, guess.with(self.seat, choice), book);
        shrink(draft);
        worth += standingOf(draft, self.seat) / guesses.length;
      }
      if (worth > best.worth) best = { choice, worth };
    }
  }
  return best.choice;
}

/** By seat: what the bot itself would do there. Only the nearest rival is expected to cast. */
function guessAtRivals(sight: Sight, random: Random): (Choice | undefined)[] {
  const nearest = nearestRival(sight);
  return sight.arena.mages.map((mage) => {
    if (!sight.rivals.includes(mage)) return undefined;
    const theirs = seenBy(mage, sight);
    return mage === nearest
      ? byInstinct(theirs, true, random)
      : { ...PASS, step: rankSteps(theirs, random)[0]?.step ?? PASS.step };
  });
}
