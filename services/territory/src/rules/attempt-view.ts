import type { Question, QuestionBank, Text } from "@orrery/protocol/territory/v1/content";
import { type Attempt, ChallengeKind, type Quiz } from "@orrery/protocol/territory/v1/play";
import { type AttemptState, pinnedQuiz } from "./journey-state.ts";
import { rightAnswers, streakOf } from "./quiz.ts";
import { inLanguage } from "./text.ts";

const MIXED_TOPIC: Text = { original: "A bit of everything", translations: { fr: "Un peu de tout" } };

export function topicName(oneTopic: boolean, first: Question | undefined, language: string): string {
  return inLanguage(oneTopic ? first?.topic : MIXED_TOPIC, language);
}

/** A question shows from when it is asked, and its key from when it is marked. */
function quizView(attempt: AttemptState, bank: QuestionBank, language: string): Quiz {
  const quiz = pinnedQuiz(attempt);
  const { open, marked } = attempt;
  const questionAt = (number: number): Question | undefined => bank.questions[quiz.questions[number - 1]?.index ?? -1];
  const wording = (number: number): { number: number; text: string; choices: string[] } => ({
    number,
    text: inLanguage(questionAt(number)?.text, language),
    choices: (quiz.questions[number - 1]?.order ?? []).map((at) =>
      inLanguage(questionAt(number)?.choices[at], language),
    ),
  });
  return {
    topic: topicName(quiz.oneTopic, questionAt(1), language),
    questionCount: quiz.questions.length,
    passMark: quiz.passMark,
    question: open && { ...wording(open.number), dueAtMs: open.dueAtMs, timeLimitMs: quiz.timeLimitMs },
    marked: marked.map(({ number, chosen, right, score }) => ({
      ...wording(number),
      chosen,
      correctChoices: quiz.questions[number - 1]?.correctChoices ?? [],
      right,
      score,
    })),
    rightAnswers: rightAnswers(marked),
    streak: streakOf(marked),
    codex: quiz.codex,
  };
}

/** `bank` is the one that the attempt pinned. */
export function attemptView(attempt: AttemptState, bank: QuestionBank, language: string): Attempt {
  const { attemptId, cellId, difficulty, stakes } = attempt.pinned;
  return {
    attemptId,
    cellId,
    difficulty,
    kind: ChallengeKind.QUIZ,
    status: attempt.status,
    score: attempt.score,
    masteryScore: stakes?.masteryScore ?? 0,
    quiz: quizView(attempt, bank, language),
    result: attempt.result,
    miniGame: undefined,
    matchId: "",
  };
}
