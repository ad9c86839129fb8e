import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { type Artifact, ArtifactAssembled } from "@orrery/protocol/territory/v1/artifacts";
import { CheckedIn, type CheckInWay } from "@orrery/protocol/territory/v1/check_in";
import {
  AchievementEarned,
  ArtifactWon,
  AttemptAbandoned,
  AttemptFinished,
  AttemptStarted,
  CellShared,
  CellsOpened,
  ChapterOpened,
  DeadlineExtended,
  FragmentFound,
  HelpReceived,
  type PinnedQuiz,
  QuestionAsked,
  type QuestionBest,
  QuestionBestsRaised,
  QuestionMarked,
  QuestionWithdrawn,
  ShareCounted,
  TeamPartEnded,
  TicketIssued,
} from "@orrery/protocol/territory/v1/journey_events";
import { PlaceLeft, PlaceTaken } from "@orrery/protocol/territory/v1/place_events";
import {
  type Achievement,
  type AttemptStatus,
  CellState,
  ChallengeKind,
  type Result,
  type Score,
} from "@orrery/protocol/territory/v1/play";
import type { MessageOf } from "@orrery/rules";

export const RULES_VERSION = 1;

export const journeyEvents = {
  AttemptStarted,
  QuestionAsked,
  DeadlineExtended,
  QuestionWithdrawn,
  QuestionMarked,
  QuestionBestsRaised,
  AttemptFinished,
  AttemptAbandoned,
  CellsOpened,
  CheckedIn,
  CellShared,
  ShareCounted,
  ChapterOpened,
  FragmentFound,
  ArtifactWon,
  ArtifactAssembled,
  AchievementEarned,
  TicketIssued,
  TeamPartEnded,
  PlaceLeft,
  PlaceTaken,
  HelpReceived,
  RewardEarned,
};
export type JourneyEvent = MessageOf<typeof journeyEvents>;

export interface CellRecord {
  readonly state: CellState;
  /** The best of all the challenges that the cell has had, as `countedPoints` counts it. */
  readonly bestScore: number;
}

export interface AttemptState {
  readonly pinned: AttemptStarted;
  readonly status: AttemptStatus;
  readonly score: Score;
  readonly open?: QuestionAsked | undefined;
  /** The question that was open has been withdrawn. */
  readonly isPaused?: boolean;
  readonly marked: readonly QuestionMarked[];
  /** The teammates who have given it time or a life. */
  readonly helperIds?: readonly string[];
  readonly result?: Result | undefined;
}

export interface TicketState {
  readonly issued: TicketIssued;
  readonly countedNumbers: readonly number[];
  readonly playedMs: number;
  readonly completedCells: number;
}

/**
 * A quiz's best is spread over its questions, so that it follows them to any cell or team that asks all or some of them.
 * Each is known by its identity and, since the events of 0.1.0 have none, by its place in its bank.
 */
export type Hand = readonly { readonly identity: string; readonly place: string }[];

/** The player's one try in a team, and what it has brought them. */
export interface OwnPart {
  readonly matchId: string;
  /** The team's victory may reach them first. */
  readonly hasBegun?: boolean;
  /** Its `challengeKey` and its questions. Unset for a mini-game. */
  readonly quiz?: { readonly key: string; readonly hand: Hand };
  /** 0 unless they passed. */
  readonly passingScore: number;
  readonly isShared: boolean;
  readonly result?: Result;
}

export interface Journey {
  /** Cells that a new edition took off the map stay here, and come back with it. */
  readonly cells: Readonly<Record<string, CellRecord>>;
  /** By `challengeKey`. */
  readonly bests: Readonly<Record<string, number>>;
  readonly questionBests: Readonly<Record<string, QuestionBest>>;
  /** By cell: its best quiz, less what the same questions had scored on other cells. */
  readonly quizPoints: Readonly<Record<string, number>>;
  /** By cell. */
  readonly checkIns: Readonly<Record<string, CheckInWay>>;
  readonly chapters: number;
  readonly fragments: readonly FragmentFound[];
  readonly artifacts: readonly Artifact[];
  readonly achievements: readonly Achievement[];
  readonly tickets: readonly TicketState[];
  /** In their latest teams. */
  readonly parts: readonly OwnPart[];
  /** All the mini-games played since the journey began, which cannot be more than the time since then. */
  readonly playedMs: number;
  readonly beganAtMs?: number;
  readonly attempt?: AttemptState | undefined;
  /** The account that has taken this place in a class. */
  readonly movedTo?: string | undefined;
}

export const NEW_JOURNEY: Journey = {
  cells: {},
  bests: {},
  questionBests: {},
  quizPoints: {},
  checkIns: {},
  chapters: 0,
  fragments: [],
  artifacts: [],
  achievements: [],
  tickets: [],
  parts: [],
  playedMs: 0,
};
export const UNPLAYED: CellRecord = { state: CellState.AVAILABLE, bestScore: 0 };

export function isCompleted(cell: CellRecord | undefined): boolean {
  return cell?.state === CellState.COMPLETED || cell?.state === CellState.MASTERED;
}

/** A cell that refreshes, or that is given another kind, has a new challenge with a best of its own. */
export function challengeKey({ cellId, kind, round }: { cellId: string; kind: ChallengeKind; round: number }): string {
  return `${cellId} ${kind} ${round}`;
}

export function kindOf({ challenge }: Pick<AttemptStarted, "challenge">): ChallengeKind {
  return challenge?.$case === "miniGame" ? challenge.value.kind : ChallengeKind.QUIZ;
}

export function pinnedQuiz({ pinned }: AttemptState): PinnedQuiz {
  if (pinned.challenge?.$case !== "quiz") throw new Error(`Attempt ${pinned.attemptId} is not a quiz`);
  return pinned.challenge.value;
}
