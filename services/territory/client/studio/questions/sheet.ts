import type { Question } from "@orrery/protocol/territory/v1/content";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import type { DraftQuestion } from "@orrery/protocol/territory/v1/studio";
import { textOf, wordsOf } from "../studio.ts";
import { type Unfinished, unfinished } from "../unfinished.tsx";
import { t } from "./messages.ts";

const USUAL_CHOICES = 4;
export const DIFFICULTIES = [Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD];

export interface Answer {
  readonly text: string;
  readonly isRight: boolean;
}

/** A question as it is being typed. */
export interface Sheet {
  readonly text: string;
  readonly answers: readonly Answer[];
  readonly topic: string;
  readonly difficulty: Difficulty;
  readonly keepOrder: boolean;
}

/** An id is given again once its question is removed, so the words are part of the subject. */
export function unfinishedSheet(worldId: string, editing: DraftQuestion | undefined): Unfinished<Sheet> {
  const which = editing ? [editing.questionId, wordsOf(editing.question?.text)] : [];
  return unfinished([worldId, "question", ...which].join(" "));
}

export function sheetOf(question: Partial<Question> = {}): Sheet {
  const { text, choices = [], correctChoices = [], topic, difficulty, keepOrder = false } = question;
  const answers = Array.from({ length: Math.max(USUAL_CHOICES, choices.length) }, (_, at) => ({
    text: wordsOf(choices[at]),
    isRight: correctChoices.includes(at),
  }));
  const level = DIFFICULTIES.find((each) => each === difficulty) ?? Difficulty.NORMAL;
  return { text: wordsOf(text), answers, topic: wordsOf(topic), difficulty: level, keepOrder };
}

/** A blank answer is left out. Gives the reason when the sheet is not yet a question. */
export function questionOf({ text, answers, topic, difficulty, keepOrder }: Sheet): Question | string {
  const given = answers.filter((answer) => textOf(answer.text));
  const choices = given.flatMap((answer) => textOf(answer.text) ?? []);
  const correctChoices = given.flatMap(({ isRight }, at) => (isRight ? at : []));
  if (!textOf(text)) return t.needsText;
  if (choices.length < 2) return t.needsTwo;
  if (correctChoices.length === 0) return t.needsRight;
  if (correctChoices.length === choices.length) return t.needsWrong;
  if (new Set(choices.map(wordsOf)).size < choices.length) return t.repeated;
  return { text: textOf(text), choices, correctChoices, topic: textOf(topic), difficulty, keepOrder };
}
