import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import {
  AchievementEarned,
  AttemptAbandoned,
  AttemptFinished,
  AttemptStarted,
  CellsOpened,
  DeadlineExtended,
  type PinnedQuiz,
  QuestionAsked,
  QuestionMarked,
} from "@orrery/protocol/territory/v1/journey_events";
import {
  type Achievement,
  AttemptStatus,
  CellState,
  type Result,
  type Score,
} from "@orrery/protocol/territory/v1/play";
import type { MessageOf } from "@orrery/rules";
import { NO_SCORE, sumScores } from "./scoring.ts";

export const RULES_VERSION = 1;

export const journeyEvents = {
  AttemptStarted,
  QuestionAsked,
  DeadlineExtended,
  QuestionMarked,
  AttemptFinished,
  AttemptAbandoned,
  CellsOpened,
  AchievementEarned,
  RewardEarned,
};
export type JourneyEvent = MessageOf<typeof journeyEvents>;

export interface CellRecord {
  readonly state: CellState;
  readonly bestScore: number;
}

export interface AttemptState {
  readonly pinned: AttemptStarted;
  readonly status: AttemptStatus;
  readonly score: Score;
  readonly open?: QuestionAsked | undefined;
  readonly marked: readonly QuestionMarked[];
  readonly result?: Result | undefined;
}

export interface Journey {
  /** Cells that a new edition took off the map stay here, and come back with it. */
  readonly cells: Readonly<Record<string, CellRecord>>;
  readonly achievements: readonly Achievement[];
  readonly attempt?: AttemptState;
}

export const NEW_JOURNEY: Journey = { cells: {}, achievements: [] };
export const UNPLAYED: CellRecord = { state: CellState.AVAILABLE, bestScore: 0 };

export function isCompleted(cell: CellRecord | undefined): boolean {
  return cell?.state === CellState.COMPLETED || cell?.state === CellState.MASTERED;
}

export function pinnedQuiz({ pinned }: AttemptState): PinnedQuiz {
  if (pinned.challenge?.$case !== "quiz") throw new Error(`Attempt ${pinned.attemptId} is not a quiz`);
  return pinned.challenge.value;
}

function withAttempt(journey: Journey, change: (attempt: AttemptState) => Partial<AttemptState>): Journey {
  const { attempt } = journey;
  return attempt ? { ...journey, attempt: { ...attempt, ...change(attempt) } } : journey;
}

function finished(journey: Journey, { cellId, passed, score = NO_SCORE, result }: AttemptFinished): Journey {
  const status = passed ? AttemptStatus.PASSED : AttemptStatus.FAILED;
  const next = withAttempt(journey, () => ({ status, score, result }));
  if (!passed || !result) return next;
  const cell = { state: result.cellState, bestScore: Math.max(result.previousBest, score.total) };
  return { ...next, cells: { ...next.cells, [cellId]: cell } };
}

export function evolveJourney(journey: Journey, event: JourneyEvent): Journey {
  switch (event.type) {
    case "AttemptStarted":
      return { ...journey, attempt: { pinned: event, status: AttemptStatus.PLAYING, score: NO_SCORE, marked: [] } };
    case "QuestionAsked":
      return withAttempt(journey, () => ({ open: event }));
    case "DeadlineExtended":
      return withAttempt(journey, ({ open }) => ({ open: open && { ...open, dueAtMs: event.dueAtMs } }));
    case "QuestionMarked":
      return withAttempt(journey, ({ marked, score }) => ({
        open: undefined,
        marked: [...marked, event],
        score: sumScores([score, event.score ?? NO_SCORE]),
      }));
    case "AttemptFinished":
      return finished(journey, event);
    case "AttemptAbandoned":
      return withAttempt(journey, () => ({ status: AttemptStatus.ABANDONED, open: undefined }));
    case "CellsOpened": {
      const opened = Object.fromEntries(event.cellIds.map((cellId) => [cellId, UNPLAYED]));
      return { ...journey, cells: { ...opened, ...journey.cells } };
    }
    case "AchievementEarned":
      return { ...journey, achievements: [...journey.achievements, { name: event.name, coins: event.coins }] };
    case "RewardEarned":
      return journey;
  }
}
