import type { PinnedQuestion, PinnedQuiz, QuestionMarked } from "@orrery/protocol/territory/v1/journey_events";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { accept, type Decision, type Random, type Refused, refuse } from "@orrery/rules";
import { type AttemptState, type Journey, type JourneyEvent, pinnedQuiz } from "./journey-state.ts";
import { NO_SCORE, type PlayedDifficulty, perfectBonus, quizTerms, rightAnswerScore, sumScores } from "./scoring.ts";
import { settle } from "./settlement.ts";
import type { Card, Lesson } from "./syllabus.ts";

function pinQuestion({ index, question }: Card, random: Random): PinnedQuestion {
  const written = [...question.choices.keys()];
  const order = question.keepOrder ? written : random.shuffled(written);
  return {
    index,
    order,
    correctChoices: written.filter((at) => question.correctChoices.includes(order[at] as number)),
  };
}

export function pinQuiz(
  lesson: Lesson,
  { bankHash, difficulty, level }: { bankHash: string; difficulty: PlayedDifficulty; level: number },
  random: Random,
): PinnedQuiz {
  const { passMark, timeLimitMs, pointsPerAnswer } = quizTerms(difficulty, level, lesson.questionsAtHand);
  const questions = lesson.hand(difficulty).map((card) => pinQuestion(card, random));
  return { bankHash, oneTopic: lesson.oneTopic, questions, passMark, timeLimitMs, pointsPerAnswer, codex: false };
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

/** Marks the open question, and settles the attempt after the last. `chosen` is undefined when time ran out. */
export function mark(
  journey: Journey,
  attempt: AttemptState,
  chosen: number | undefined,
  nowMs: number,
): JourneyEvent[] {
  const { open, marked } = attempt;
  if (!open) return [];
  const quiz = pinnedQuiz(attempt);
  const right = chosen !== undefined && quiz.questions[open.number - 1]?.correctChoices.includes(chosen) === true;
  const earned = right ? rightAnswerScore(quiz, nowMs - open.askedAtMs, streakOf(marked)) : NO_SCORE;
  const { index = 0, order = [] } = quiz.questions[open.number - 1] ?? {};
  const marking = {
    type: "QuestionMarked",
    number: open.number,
    chosen,
    right,
    score: earned,
    cellId: attempt.pinned.cellId,
    bankHash: quiz.bankHash,
    questionIndex: index,
    bankChoice: order[chosen ?? -1],
    offline: false,
  } as const;
  if (open.number < quiz.questions.length) return [marking];

  const rights = rightAnswers([...marked, marking]);
  const bonus = rights === quiz.questions.length ? perfectBonus(quiz.pointsPerAnswer, rights) : 0;
  const score = sumScores([attempt.score, earned, { perfectBonus: bonus }]);
  const outcome = { kind: ChallengeKind.QUIZ, passed: rights >= quiz.passMark, score };
  return [marking, ...settle(journey, attempt.pinned, outcome)];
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
