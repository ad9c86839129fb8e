import type { QuestionBank } from "@orrery/protocol/territory/v1/content";
import { memoized } from "@orrery/rules";
import { replay } from "../shared/index.ts";
import { Board } from "./board.ts";
import { challengeAt, challengeOn } from "./challenge.ts";
import type { Closure } from "./closure.ts";
import { Layout } from "./layout.ts";
import { markAll, marking, quizOutcome } from "./marking.ts";
import { MINI_GAME_RULES_VERSION, setupOf } from "./mini-games.ts";
import { offlineAttempt } from "./offline-attempt.ts";
import { pinQuestion } from "./shuffling.ts";
import { Syllabus } from "./syllabus.ts";
import type { World } from "./world.ts";

const ownBoard = memoized(({ chart }: Board) => new Board(chart));
const ownLayout = memoized(({ board, plan, salt }: Layout) => new Layout(ownBoard(board), plan, salt));
const ownSyllabus = memoized(({ bank }: Syllabus) => new Syllabus(bank));

/** A later release may deal a world's kinds and questions otherwise, so only its content is taken from it. */
function own(world: World): World {
  if (world.board instanceof Board) return world;
  const { board, layout, syllabus } = world;
  return { ...world, board: ownBoard(board), layout: ownLayout(layout), syllabus: ownSyllabus(syllabus) };
}

/**
 * What sets and marks a challenge. An attempt, a ticket and a team keep it as it was when they began, while the journey
 * around them follows today's code. That calls every earlier release's, so no member may go.
 */
export const challengeRules = {
  challengeOn: ((world, ...rest) => challengeOn(own(world), ...rest)) as typeof challengeOn,
  challengeAt: ((world, ...rest) => challengeAt(own(world), ...rest)) as typeof challengeAt,
  offlineAttempt: ((ticket, world, sent) => offlineAttempt(ticket, own(world), sent)) as typeof offlineAttempt,
  pinQuestion,
  marking,
  markAll,
  quizOutcome,
  miniGameRulesVersion: MINI_GAME_RULES_VERSION,
  setupOf,
  replay,
};

export type ChallengeRules = typeof challengeRules;

/** What a journey's rules are given: those of the challenge in hand. */
export interface Refereeing {
  readonly rules: ChallengeRules;
  readonly hash: string;
  /** The attempt's, when a question is answered. */
  readonly bank?: QuestionBank | undefined;
  /** Only when a deadline expires. */
  readonly closure?: Closure | undefined;
}
