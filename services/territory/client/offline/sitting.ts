import type { OfflineAnswer, Ticket, TicketCell, TicketQuestion } from "@orrery/protocol/territory/v1/offline";
import { Attempt, AttemptStatus, type Difficulty, MarkedQuestion, type Quiz } from "@orrery/protocol/territory/v1/play";
import { questionsOf } from "./offers.ts";

/** An attempt that the device runs by itself, from a ticket. It is plain data, so that a reload resumes it. */
export interface Sitting {
  readonly ticket: { readonly ticketId: string; readonly number: number };
  /** As it began. */
  readonly attempt: Attempt;
  readonly questions: readonly TicketQuestion[];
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

/** No `choice`, or one made too late, is a question that ran out of time. */
export function withAnswer(sitting: Sitting, choice: number | undefined, nowMs: number): Sitting {
  const { askedAtMs, timeLimitMs, answers } = sitting;
  if (askedAtMs === undefined) return sitting;
  const elapsedMs = Math.min(timeLimitMs, Math.max(0, nowMs - askedAtMs));
  const answer = { choice: elapsedMs < timeLimitMs ? choice : undefined, elapsedMs };
  return { ...sitting, answers: [...answers, answer], askedAtMs: undefined };
}

/** Its answers are known only where the organiser lets the device mark them. */
export function isSealed({ correctChoices }: { correctChoices: readonly number[] }): boolean {
  return correctChoices.length === 0;
}

/** What the server would show. A sealed answer is presumed right, so that the map opens while it waits. */
export function attemptOf(
  { attempt, questions, answers, askedAtMs, timeLimitMs }: Sitting,
  clockOffsetMs = 0,
): Attempt {
  if (!attempt.quiz) return attempt;
  const marked = answers.map(({ choice: chosen }, at) => {
    const question = questions[at] as TicketQuestion;
    const right = chosen !== undefined && question.correctChoices.includes(chosen);
    return MarkedQuestion.fromPartial({ ...question, number: at + 1, chosen, right });
  });
  const open = askedAtMs === undefined ? undefined : questions[answers.length];
  const dueAtMs = (askedAtMs ?? 0) + timeLimitMs + clockOffsetMs;
  const quiz: Quiz = {
    ...attempt.quiz,
    marked,
    question: open && { number: answers.length + 1, text: open.text, choices: open.choices, dueAtMs, timeLimitMs },
    rightAnswers: marked.filter(({ right }) => right).length,
    streak: marked.length - 1 - marked.findLastIndex(({ right }) => !right),
  };
  const hopeful = marked.filter((each) => each.right || (isSealed(each) && each.chosen !== undefined)).length;
  const ending = hopeful >= quiz.passMark ? AttemptStatus.PASSED : AttemptStatus.FAILED;
  return { ...attempt, quiz, status: answers.length < questions.length ? AttemptStatus.PLAYING : ending };
}
