import { Stakes } from "@orrery/protocol/territory/v1/journey_events";
import { AttemptStatus, Difficulty } from "@orrery/protocol/territory/v1/play";
import { accept, type Context, type Decider, type Decision, refuse } from "@orrery/rules";
import { wholeWorldCoins } from "./achievements.ts";
import { completedEver, visit } from "./exploration.ts";
import {
  evolveJourney,
  isCompleted,
  type Journey,
  type JourneyEvent,
  NEW_JOURNEY,
  pinnedQuiz,
  RULES_VERSION,
} from "./journey-state.ts";
import { levelAt } from "./levels.ts";
import { answer, ask, mark, next, pinQuiz } from "./quiz.ts";
import { masteryScore } from "./scoring.ts";
import type { World } from "./world.ts";

/** A journey outlives any edition of its world, so the current one comes with the command that needs it. */
export interface StartAttempt {
  readonly type: "StartAttempt";
  readonly playerId: string;
  readonly world: World;
  readonly cellId: string;
  readonly difficulty: Difficulty;
}

export type JourneyCommand =
  | StartAttempt
  | { readonly type: "AnswerQuestion"; attemptId: string; questionNumber: number; choice?: number | undefined }
  | { readonly type: "NextQuestion"; attemptId: string; questionNumber: number }
  | { readonly type: "AbandonAttempt"; attemptId: string };

function start(journey: Journey, command: StartAttempt, { nowMs, random }: Context): Decision<JourneyEvent> {
  const { playerId, cellId } = command;
  const { worldId, builtIn, board, edition, syllabus } = command.world;
  const { bankHash } = edition;
  const visited = visit(journey.cells, board, cellId);
  if (!visited.accepted) return visited;
  if (journey.attempt?.status === AttemptStatus.PLAYING) {
    return refuse("attempt_in_progress", "Finish or abandon the challenge that you have started.");
  }
  const difficulty = command.difficulty === Difficulty.UNSPECIFIED ? Difficulty.NORMAL : command.difficulty;
  const level = levelAt(completedEver(journey.cells));
  const lesson = syllabus.lesson(visited.site);
  const quiz = pinQuiz(lesson, { bankHash, difficulty, level }, random.fork("choices"));
  const othersCompleted = [...visited.seen].filter(([other, cell]) => other !== cellId && isCompleted(cell)).length;
  // Once on record, a cell stays open whatever becomes of the start or the neighbour that opened it.
  const unrecorded = [...visited.seen.keys()].filter((other) => !journey.cells[other]);
  return accept<JourneyEvent>(
    ...(unrecorded.length > 0 ? [{ type: "CellsOpened", cellIds: unrecorded } as const] : []),
    {
      type: "AttemptStarted",
      playerId,
      worldId,
      attemptId: random.token(),
      cellId,
      difficulty,
      level,
      rulesVersion: RULES_VERSION,
      round: 0,
      startedAtMs: nowMs,
      matchId: "",
      stakes: Stakes.fromPartial({
        masteryScore: masteryScore(lesson.questionsAtHand),
        opensCellIds: board.neighbours(cellId),
        wholeWorldCoins: othersCompleted === board.size - 1 ? wholeWorldCoins(board.size) : 0,
        capped: !builtIn,
      }),
      challenge: { $case: "quiz", value: quiz },
    },
    ask(quiz, 1, nowMs),
  );
}

function decide(journey: Journey, command: JourneyCommand, context: Context): Decision<JourneyEvent> {
  if (command.type === "StartAttempt") return start(journey, command, context);
  const { attempt } = journey;
  if (attempt?.pinned.attemptId !== command.attemptId) {
    return refuse("attempt_not_found", "That is not your latest attempt in this world.");
  }
  if (attempt.status !== AttemptStatus.PLAYING) return refuse("attempt_over", "That attempt is over.");
  switch (command.type) {
    case "AnswerQuestion":
      return answer(journey, attempt, command, context.nowMs);
    case "NextQuestion":
      return next(attempt, command.questionNumber, context.nowMs);
    case "AbandonAttempt":
      return accept({ type: "AttemptAbandoned", attemptId: command.attemptId });
  }
}

export const journeyRules: Decider<Journey, JourneyCommand, JourneyEvent> = {
  initial: NEW_JOURNEY,
  decide,
  evolve: evolveJourney,
  clock: {
    deadlines({ attempt }) {
      if (!attempt?.open) return [];
      const { number, dueAtMs } = attempt.open;
      return [{ step: `${attempt.pinned.attemptId}:${number}`, dueAtMs, graceMs: pinnedQuiz(attempt).timeLimitMs }];
    },
    expire: (journey, _step, { nowMs }) => (journey.attempt ? mark(journey, journey.attempt, undefined, nowMs) : []),
    extend: (_step, dueAtMs) => ({ type: "DeadlineExtended", dueAtMs }),
  },
  understands: ({ attempt }) => (attempt?.pinned.rulesVersion ?? 0) <= RULES_VERSION,
};
