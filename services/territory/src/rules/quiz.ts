import type { PinnedQuestion, PinnedQuiz, QuestionMarked } from "@orrery/protocol/territory/v1/journey_events";
import { accept, type Decision, type Random, type Refused, refuse } from "@orrery/rules";
import type { Closure } from "./closure.ts";
import { identityOf } from "./identity.ts";
import { type AttemptState, type Journey, type JourneyEvent, pinnedQuiz } from "./journey-state.ts";
import { NO_SCORE, perfectBonus, rightAnswerScore, sumScores } from "./scoring.ts";
import { type Outcome, settle } from "./settlement.ts";
import type { Card } from "./syllabus.ts";

export type Marking = Extract<JourneyEvent, { type: "QuestionMarked" }>;

const FEWEST_CHOICES_FOR_CODEX = 3;

/** With one `shuffle`, a question looks the same in whichever quiz it comes, so a ticket lists it once. */
export function pinQuestion(
  { index, question }: Card,
  { codex, shuffle }: { codex: boolean; shuffle: Random },
): PinnedQuestion {
  const random = shuffle.fork(index);
  const isRight = (choice: number): boolean => question.correctChoices.includes(choice);
  const written = [...question.choices.keys()];
  const wrong = written.filter((choice) => !isRight(choice));
  const removed = codex && written.length >= FEWEST_CHOICES_FOR_CODEX && wrong.length > 0 ? random.pick(wrong) : -1;
  const left = written.filter((choice) => choice !== removed);
  const order = question.keepOrder ? left : random.shuffled(left);
  const correctChoices = order.flatMap((choice, at) => (isRight(choice) ? at : []));
  return { index, order, correctChoices, identity: identityOf(question) };
}

export function ask(quiz: PinnedQuiz, number: number, nowMs: number): JourneyEvent {
  return { type: "QuestionAsked", number, askedAtMs: nowMs, dueAtMs: nowMs + quiz.timeLimitMs };
}

export function streakOf(marked: readonly QuestionMarked[]): number {
  return marked.length - 1 - marked.findLastIndex(({ right }) => !right);
}

export function rightAnswers(marked: readonly QuestionMarked[]): number {
  return marked.filter(({ right }) => right).length;
}

/** Marks the question after those in `marked`. `chosen` is undefined when time ran out. */
export function marking(
  quiz: PinnedQuiz,
  marked: readonly QuestionMarked[],
  { cellId, chosen, elapsedMs }: { cellId: string; chosen: number | undefined; elapsedMs: number },
): Marking {
  const { index, order, correctChoices } = quiz.questions[marked.length] as PinnedQuestion;
  const right = chosen !== undefined && correctChoices.includes(chosen);
  return {
    type: "QuestionMarked",
    number: marked.length + 1,
    chosen,
    right,
    score: right ? rightAnswerScore(quiz, elapsedMs, streakOf(marked)) : NO_SCORE,
    cellId,
    bankHash: quiz.bankHash,
    questionIndex: index,
    bankChoice: chosen === undefined ? undefined : order[chosen],
    offline: false,
  };
}

export function quizOutcome(quiz: PinnedQuiz, marked: readonly QuestionMarked[]): Outcome {
  const rights = rightAnswers(marked);
  const bonus = rights === quiz.questions.length ? perfectBonus(quiz.pointsPerAnswer, rights) : 0;
  const score = sumScores([...marked.map((each) => each.score ?? NO_SCORE), { perfectBonus: bonus }]);
  return { passed: rights >= quiz.passMark, score };
}

/** Marks the open question, and settles the attempt after the last. */
function mark(journey: Journey, attempt: AttemptState, chosen: number | undefined, nowMs: number): JourneyEvent[] {
  const { open, marked, pinned } = attempt;
  if (!open) return [];
  const quiz = pinnedQuiz(attempt);
  const latest = marking(quiz, marked, { cellId: pinned.cellId, chosen, elapsedMs: nowMs - open.askedAtMs });
  if (open.number < quiz.questions.length) return [latest];
  return [latest, ...settle(journey, pinned, quizOutcome(quiz, [...marked, latest]))];
}

/** The open question is wrong, unless the player was kept from answering it. */
export function timeOut(journey: Journey, closure: Closure | undefined, nowMs: number): JourneyEvent[] {
  const { attempt } = journey;
  if (!attempt?.open) return [];
  const wasKeptOut = closure && (closure.isShut || closure.reopenedAtMs > attempt.open.askedAtMs);
  return wasKeptOut ? [{ type: "QuestionWithdrawn" }] : mark(journey, attempt, undefined, nowMs);
}

function outOfTurn({ marked }: AttemptState, number: number): Refused {
  return number >= 1 && number <= marked.length
    ? refuse("question_closed", `Question ${number} has already been marked.`)
    : refuse("invalid_question", `Question ${number} is not open.`);
}

/**
 * Only the timer closes a question. An answer that gets in after the deadline, as when it waited out an outage, still
 * counts, with no time bonus.
 */
export function answer(
  journey: Journey,
  attempt: AttemptState,
  { questionNumber, choice }: { questionNumber: number; choice?: number | undefined },
  nowMs: number,
): Decision<JourneyEvent> {
  if (attempt.open?.number !== questionNumber) return outOfTurn(attempt, questionNumber);
  const { order = [] } = pinnedQuiz(attempt).questions[questionNumber - 1] ?? {};
  if (choice === undefined || order[choice] === undefined) {
    return refuse("invalid_choice", `The choice must be a number from 0 to ${order.length - 1}.`);
  }
  return accept(...mark(journey, attempt, choice, nowMs));
}

export function next(attempt: AttemptState, questionNumber: number, nowMs: number): Decision<JourneyEvent> {
  if (questionNumber !== attempt.marked.length + 1) return outOfTurn(attempt, questionNumber);
  return attempt.open ? accept() : accept(ask(pinnedQuiz(attempt), questionNumber, nowMs));
}
