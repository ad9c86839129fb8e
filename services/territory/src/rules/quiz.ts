import type { PinnedQuiz } from "@orrery/protocol/territory/v1/journey_events";
import { accept, type Context, type Decision, type Refused, refuse } from "@orrery/rules";
import { timeFor } from "../shared/questions/index.ts";
import type { Refereeing } from "./challenge-rules.ts";
import { type AttemptState, type Journey, type JourneyEvent, pinnedQuiz } from "./journey-state.ts";
import { answered } from "./marking.ts";
import { type Given, misfit } from "./responses.ts";
import { settle } from "./settlement.ts";

export function timeAllowed(quiz: PinnedQuiz, number: number): number {
  return timeFor(quiz.questions[number - 1], quiz.timeLimitMs);
}

export function ask(quiz: PinnedQuiz, number: number, nowMs: number): JourneyEvent {
  return { type: "QuestionAsked", number, askedAtMs: nowMs, dueAtMs: nowMs + timeAllowed(quiz, number) };
}

/** Marks the open question, and settles the attempt after the last. */
function mark(
  journey: Journey,
  attempt: AttemptState,
  given: ReturnType<typeof answered>,
  { content, nowMs }: Context<Refereeing>,
): JourneyEvent[] {
  const { marking, quizOutcome } = content.rules;
  const { open, marked, pinned } = attempt;
  if (!open) return [];
  const quiz = pinnedQuiz(attempt);
  const latest = marking(quiz, marked, { cellId: pinned.cellId, ...given, elapsedMs: nowMs - open.askedAtMs });
  if (open.number < quiz.questions.length) return [latest];
  return [latest, ...settle(journey, pinned, quizOutcome(quiz, [...marked, latest]))];
}

/** The open question is wrong, unless the player was kept from answering it. */
export function timeOut(journey: Journey, context: Context<Refereeing>): JourneyEvent[] {
  const { closure } = context.content;
  const { attempt } = journey;
  if (!attempt?.open) return [];
  const wasKeptOut = closure && (closure.isShut || closure.reopenedAtMs > attempt.open.askedAtMs);
  return wasKeptOut ? [{ type: "QuestionWithdrawn" }] : mark(journey, attempt, { chosen: undefined }, context);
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
  { questionNumber, ...given }: Given & { questionNumber: number },
  context: Context<Refereeing>,
): Decision<JourneyEvent> {
  if (attempt.open?.number !== questionNumber) return outOfTurn(attempt, questionNumber);
  const { index = 0, order = [] } = pinnedQuiz(attempt).questions[questionNumber - 1] ?? {};
  const question = context.content.bank?.questions[index];
  return misfit(question, order, given) ?? accept(...mark(journey, attempt, answered(question, given), context));
}

export function next(attempt: AttemptState, questionNumber: number, nowMs: number): Decision<JourneyEvent> {
  if (questionNumber !== attempt.marked.length + 1) return outOfTurn(attempt, questionNumber);
  return attempt.open ? accept() : accept(ask(pinnedQuiz(attempt), questionNumber, nowMs));
}
