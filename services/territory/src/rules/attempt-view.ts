import type { Question, QuestionBank, Text } from "@orrery/protocol/territory/v1/content";
import type { Attempt, MarkedQuestion, Quiz } from "@orrery/protocol/territory/v1/play";
import { choiceResponse, shownMark, shownQuestion } from "../shared/questions/index.ts";
import { type AttemptState, kindOf, pinnedQuiz } from "./journey-state.ts";
import { rightAnswers, streakOf } from "./marking.ts";
import { timeAllowed } from "./quiz.ts";
import { inLanguage } from "./text.ts";

const MIXED_TOPIC: Text = { original: "A bit of everything", translations: { fr: "Un peu de tout" } };

interface Wording {
  readonly text: string;
  readonly choices: string[];
}

export function topicName(oneTopic: boolean, first: Question | undefined, language: string): string {
  return inLanguage(oneTopic ? first?.topic : MIXED_TOPIC, language);
}

/** A question shows from when it is asked, and its key from when it is marked. */
function quizSketch(attempt: AttemptState): Quiz {
  const quiz = pinnedQuiz(attempt);
  const { open, marked } = attempt;
  const places = (number: number): Wording & { number: number } => {
    const { index, order = [] } = quiz.questions[number - 1] ?? {};
    return { number, text: String(index), choices: order.map(String) };
  };
  return {
    topic: quiz.oneTopic ? `${quiz.bankHash} ${quiz.questions[0]?.index}` : quiz.bankHash,
    questionCount: quiz.questions.length,
    passMark: quiz.passMark,
    question: open && { ...places(open.number), dueAtMs: open.dueAtMs, timeLimitMs: timeAllowed(quiz, open.number) },
    marked: marked.map(({ number, chosen, response, right, score }) => ({
      ...places(number),
      chosen,
      response,
      correctChoices: quiz.questions[number - 1]?.correctChoices ?? [],
      right,
      score,
    })),
    rightAnswers: rightAnswers(marked),
    streak: streakOf(marked),
    codex: quiz.codex,
    paused: attempt.isPaused === true,
  };
}

/**
 * The attempt with places in its bank where the words go. A receipt keeps this, so that it holds nothing that an
 * organiser or a player typed. The places can tell the key: a player gets it only through `worded`.
 */
export function attemptSketch(attempt: AttemptState): Attempt {
  const { attemptId, cellId, difficulty, stakes, challenge, matchId } = attempt.pinned;
  return {
    attemptId,
    cellId,
    difficulty,
    matchId,
    kind: kindOf(attempt.pinned),
    status: attempt.status,
    score: attempt.score,
    masteryScore: stakes?.masteryScore ?? 0,
    quiz: challenge?.$case === "quiz" ? quizSketch(attempt) : undefined,
    miniGame: challenge?.$case === "miniGame" ? challenge.value.setup : undefined,
    result: attempt.result,
  };
}

export function bankHashOf({ quiz }: Attempt): string | undefined {
  return quiz?.topic.split(" ")[0];
}

/** `bank` is the one that `bankHashOf` names. What the player typed must be back in the sketch's responses. */
export function worded(sketch: Attempt, bank: QuestionBank, language: string): Attempt {
  const { quiz } = sketch;
  if (!quiz) return sketch;
  const questionOf = ({ text }: Wording): Question => bank.questions[Number(text)] as Question;
  const fill = <Asked extends Wording>(asked: Asked): Asked => ({
    ...asked,
    ...shownQuestion(questionOf(asked), asked.choices.map(Number), language),
  });
  const correct = (marked: MarkedQuestion): MarkedQuestion => {
    const order = marked.choices.map(Number);
    const own = marked.chosen === undefined ? marked.response : choiceResponse(order[marked.chosen] as number);
    return { ...fill(marked), ...shownMark(questionOf(marked), order, own, language) };
  };
  const [, first] = quiz.topic.split(" ");
  const topic = topicName(first !== undefined, bank.questions[Number(first)], language);
  return {
    ...sketch,
    quiz: { ...quiz, topic, question: quiz.question && fill(quiz.question), marked: quiz.marked.map(correct) },
  };
}
