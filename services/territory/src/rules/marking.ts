import type { PinnedQuestion, PinnedQuiz, QuestionMarked } from "@orrery/protocol/territory/v1/journey_events";
import type { OfflineAnswer } from "@orrery/protocol/territory/v1/offline";
import { type Random, type Refused, refuse } from "@orrery/rules";
import { identityOf } from "./identity.ts";
import type { JourneyEvent } from "./journey-state.ts";
import { NO_SCORE, perfectBonus, rightAnswerScore, sumScores } from "./scoring.ts";
import type { Outcome } from "./settlement.ts";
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

export function streakOf(marked: readonly QuestionMarked[]): number {
  return marked.length - 1 - marked.findLastIndex(({ right }) => !right);
}

export function solvedIn(marked: readonly Pick<QuestionMarked, "number" | "right">[]): number[] {
  return marked.flatMap(({ number, right }) => (right ? number : []));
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
  return { passed: rights >= quiz.passMark, score, solved: solvedIn(marked) };
}

export function markAll(
  quiz: PinnedQuiz,
  cellId: string,
  answers: OfflineAnswer[],
  timed: boolean,
): Marking[] | Refused {
  const fits = ({ choice }: OfflineAnswer, at: number): boolean =>
    (choice ?? 0) < (quiz.questions[at]?.order.length ?? 0);
  if (answers.length !== quiz.questions.length || !answers.every(fits)) {
    return refuse("invalid_answers", `That quiz takes ${quiz.questions.length} answers, each one of its choices.`);
  }
  const marked: Marking[] = [];
  for (const { choice, elapsedMs } of answers) {
    const answer = { cellId, chosen: choice, elapsedMs: timed ? elapsedMs : quiz.timeLimitMs };
    marked.push({ ...marking(quiz, marked, answer), offline: true });
  }
  return marked;
}
