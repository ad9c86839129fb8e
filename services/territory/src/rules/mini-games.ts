import type { PinnedMiniGame } from "@orrery/protocol/territory/v1/journey_events";
import { ChallengeKind, type Difficulty } from "@orrery/protocol/territory/v1/play";
import { type Refused, refuse } from "@orrery/rules";
import {
  type Game,
  type InputProblem,
  MAX_INPUT_BYTES,
  MOST_MISTAKES,
  RULES_VERSION,
  type replay,
  type Setup,
  setupFrom,
} from "../shared/index.ts";
import type { AttemptState, Journey } from "./journey-state.ts";
import type { Outcome } from "./settlement.ts";

export const MINI_GAME_RULES_VERSION = RULES_VERSION;

/** Inputs, and what came of playing them again. `replayed` is unset when there was nothing to play them on. */
export interface Run {
  readonly inputs: Uint8Array;
  readonly replayed?: ReturnType<typeof replay> | undefined;
}

const GAMES: Partial<Record<ChallengeKind, Game>> = {
  [ChallengeKind.SPIRIT_MAZE]: "maze",
  [ChallengeKind.SENTINEL_GAZE]: "sentinel",
  [ChallengeKind.COSMIC_COLLECTOR]: "collector",
};

const PROBLEMS: Readonly<Record<InputProblem, string>> = {
  too_large: `The inputs are longer than ${MAX_INPUT_BYTES} bytes, which no run can be.`,
  malformed: "The inputs are not a recording of a run.",
  past_the_end: "The inputs go on after the end of this attempt's game.",
};

/** Undefined for a quiz. */
export function gameOf(kind: ChallengeKind): Game | undefined {
  return GAMES[kind];
}

/** Undefined when today's mini-games would play it differently. */
export function setupOf({ kind, setup }: PinnedMiniGame, difficulty: Difficulty): Setup | undefined {
  const game = gameOf(kind);
  return game && setupFrom(game, difficulty, setup);
}

/** Alone, the run would have ended. Help comes unasked, so a life that is left unused must not cost a rank. */
export function usedGivenLife({ helperIds = [] }: AttemptState, { replayed }: Run): boolean {
  return helperIds.length > 0 && replayed !== undefined && "mistakes" in replayed && replayed.mistakes >= MOST_MISTAKES;
}

/** `availableMs` is the real time in which the run can have been played. */
export function judgeRun(
  journey: Journey,
  { inputs, replayed }: Run,
  { availableMs, nowMs }: { availableMs: number; nowMs: number },
): Outcome | Refused {
  if (!replayed) return refuse("rules_changed", "The mini-games have changed since this attempt began.");
  if ("problem" in replayed) return refuse("invalid_inputs", PROBLEMS[replayed.problem]);
  const { passed, score, playedMs, done, goal } = replayed;
  // The second bound keeps several tickets from each claiming the same hours.
  if (playedMs > availableMs || journey.playedMs + playedMs > nowMs - (journey.beganAtMs ?? nowMs)) {
    return refuse("too_fast", "That is more play than the time that has passed.");
  }
  return {
    passed,
    score,
    playedMs,
    gathered: Math.min(100, Math.floor((100 * done) / goal)),
    ...(passed && { inputs }),
  };
}
