import type { Question, QuestionBank } from "@orrery/protocol/territory/v1/content";
import type { PinnedQuestion, PinnedQuiz, QuestionMarked } from "@orrery/protocol/territory/v1/journey_events";
import type { OfflineAnswer } from "@orrery/protocol/territory/v1/offline";
import type { Response } from "@orrery/protocol/territory/v1/response";
import { type Refused, refuse } from "@orrery/rules";
import { asOwn, markResponse, timeFor } from "../shared/questions/index.ts";
import type { JourneyEvent } from "./journey-state.ts";
import { choiceOf, type Given, misfit, withoutTexts } from "./responses.ts";
import { NO_SCORE, perfectBonus, rightAnswerScore, sumScores } from "./scoring.ts";
import type { Outcome } from "./settlement.ts";

export type Marking = Extract<JourneyEvent, { type: "QuestionMarked" }>;

export function streakOf(marked: readonly QuestionMarked[]): number {
  return marked.length - 1 - marked.findLastIndex(({ right }) => !right);
}

export function solvedIn(marked: readonly Pick<QuestionMarked, "number" | "right">[]): number[] {
  return marked.flatMap(({ number, right }) => (right ? number : []));
}

export function rightAnswers(marked: readonly QuestionMarked[]): number {
  return marked.filter(({ right }) => right).length;
}

interface Answered {
  readonly cellId: string;
  readonly elapsedMs: number;
  /** With neither this nor `response`, time ran out. */
  readonly chosen: number | undefined;
  readonly response?: Response | undefined;
  /** Needed with a `response`, since the words of a key stay out of events. */
  readonly question?: Question | undefined;
}

/** Marks the question after those in `marked`. */
export function marking(
  quiz: PinnedQuiz,
  marked: readonly QuestionMarked[],
  { cellId, chosen, response, question, elapsedMs }: Answered,
): Marking {
  const pinned = quiz.questions[marked.length] as PinnedQuestion;
  const { index, order, correctChoices } = pinned;
  const own = question && response && asOwn(question, order, response);
  const right = own ? markResponse(question, own).right : chosen !== undefined && correctChoices.includes(chosen);
  // A longer question's time bonus falls more slowly.
  const pacedMs = elapsedMs * (quiz.timeLimitMs / timeFor(pinned, quiz.timeLimitMs));
  return {
    type: "QuestionMarked",
    number: marked.length + 1,
    chosen,
    right,
    score: right ? rightAnswerScore(quiz, pacedMs, streakOf(marked)) : NO_SCORE,
    cellId,
    bankHash: quiz.bankHash,
    questionIndex: index,
    bankChoice: chosen === undefined ? undefined : order[chosen],
    offline: false,
    ...(own && { response: withoutTexts(own) }),
  };
}

/** What `marking` takes of an answer that fits its question. */
export function answered(question: Question | undefined, given: Given): Omit<Answered, "cellId" | "elapsedMs"> {
  return question?.kind ? { chosen: undefined, response: given.response, question } : { chosen: choiceOf(given) };
}

export function quizOutcome(quiz: PinnedQuiz, marked: readonly QuestionMarked[]): Outcome {
  const rights = rightAnswers(marked);
  const bonus = rights === quiz.questions.length ? perfectBonus(quiz.pointsPerAnswer, rights) : 0;
  const score = sumScores([...marked.map((each) => each.score ?? NO_SCORE), { perfectBonus: bonus }]);
  return { passed: rights >= quiz.passMark, score, solved: solvedIn(marked) };
}

export function markAll(
  quiz: PinnedQuiz,
  cellId: string,
  answers: OfflineAnswer[],
  timed: boolean,
  bank?: QuestionBank,
): Marking[] | Refused {
  const unfit = (): Refused =>
    refuse("invalid_answers", `That quiz takes ${quiz.questions.length} answers, each of its question's kind.`);
  if (answers.length !== quiz.questions.length) return unfit();
  const marked: Marking[] = [];
  for (const [at, pinned] of quiz.questions.entries()) {
    const [given, question] = [answers[at] as OfflineAnswer, bank?.questions[pinned.index]];
    if ((given.response || given.choice !== undefined) && misfit(question, pinned.order, given)) return unfit();
    const elapsedMs = timed ? given.elapsedMs : timeFor(pinned, quiz.timeLimitMs);
    marked.push({ ...marking(quiz, marked, { cellId, elapsedMs, ...answered(question, given) }), offline: true });
  }
  return marked;
}
