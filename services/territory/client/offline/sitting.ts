import type { OfflineAnswer, Ticket, TicketCell, TicketQuestion } from "@orrery/protocol/territory/v1/offline";
import { Attempt, AttemptStatus, type Difficulty, OpenQuestion, type Quiz } from "@orrery/protocol/territory/v1/play";
import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { Response } from "@orrery/protocol/territory/v1/response";
import { timeFor } from "../../src/shared/questions/index.ts";
import { markHere } from "../quiz/mark-here.ts";
import { kindOf, verdictOf } from "../quiz/marks.ts";
import { questionsOf } from "./offers.ts";

/** An attempt that the device runs by itself, from a ticket. It is plain data, so that a reload resumes it. */
export interface Sitting {
  readonly ticket: { readonly ticketId: string; readonly number: number };
  /** As it began. */
  readonly attempt: Attempt;
  readonly questions: readonly TicketQuestion[];
  /** For a question of one choice. */
  readonly timeLimitMs: number;
  readonly answers: OfflineAnswer[];
  /** When the open question was asked, by the device's clock. Unset between questions. */
  readonly askedAtMs?: number;
}

export function beginSitting(
  ticket: Ticket,
  cell: TicketCell,
  { difficulty, number, nowMs }: { difficulty: Difficulty; number: number; nowMs: number },
): Sitting {
  const { ticketId, miniGame, codex } = ticket;
  const { challenge } = cell;
  const offer = challenge?.offers.find((each) => each.difficulty === difficulty);
  const questions = questionsOf(ticket, cell, difficulty);
  const attempt = Attempt.fromPartial({
    attemptId: `${ticketId}:${number}`,
    cellId: challenge?.cell?.cellId,
    kind: challenge?.kind,
    masteryScore: challenge?.masteryScore,
    difficulty,
    status: AttemptStatus.PLAYING,
    ...(questions.length > 0
      ? { quiz: { topic: challenge?.topic, questionCount: questions.length, passMark: offer?.passMark, codex } }
      : { miniGame: { ...miniGame, seed: `${miniGame?.seed}:${number}`, twist: challenge?.twist } }),
  });
  const timeLimitMs = offer?.questionTimeMs ?? 0;
  return { ticket: { ticketId, number }, attempt, questions, timeLimitMs, answers: [], askedAtMs: nowMs };
}

/** For the question that is open, or else the next. */
export function timeAllowed({ questions, answers, timeLimitMs }: Sitting): number {
  return timeFor(questions[answers.length], timeLimitMs);
}

/** No `response`, or one made too late, is a question that ran out of time. */
export function withAnswer(sitting: Sitting, response: Response | undefined, nowMs: number): Sitting {
  const { askedAtMs, questions, answers } = sitting;
  const question = questions[answers.length];
  if (askedAtMs === undefined || !question) return sitting;
  const elapsedMs = Math.min(timeAllowed(sitting), Math.max(0, nowMs - askedAtMs));
  const inTime = elapsedMs < timeAllowed(sitting) ? response : undefined;
  const given = kindOf(question) === QuestionKind.CHOICE ? { choice: inTime?.parts[0]?.choice } : { response: inTime };
  return { ...sitting, answers: [...answers, { ...given, elapsedMs }], askedAtMs: undefined };
}

/** What the server would show. A sealed answer is presumed right, so that the map opens while it waits. */
export function attemptOf(sitting: Sitting, language = "", clockOffsetMs = 0): Attempt {
  const { attempt, questions, answers, askedAtMs } = sitting;
  if (!attempt.quiz) return attempt;
  const marked = answers.map((answer, at) => ({
    ...markHere(questions[at] as TicketQuestion, answer, language),
    number: at + 1,
  }));
  const open = askedAtMs === undefined ? undefined : questions[answers.length];
  const timeLimitMs = timeAllowed(sitting);
  const dueAtMs = (askedAtMs ?? 0) + timeLimitMs + clockOffsetMs;
  const quiz: Quiz = {
    ...attempt.quiz,
    marked,
    question: open && OpenQuestion.fromPartial({ ...open, number: answers.length + 1, dueAtMs, timeLimitMs }),
    rightAnswers: marked.filter(({ right }) => right).length,
    streak: marked.length - 1 - marked.findLastIndex(({ right }) => !right),
  };
  const hopeful = marked.filter((each) => verdictOf(each) !== "wrong").length;
  const ending = hopeful >= quiz.passMark ? AttemptStatus.PASSED : AttemptStatus.FAILED;
  return { ...attempt, quiz, status: answers.length < questions.length ? AttemptStatus.PLAYING : ending };
}
