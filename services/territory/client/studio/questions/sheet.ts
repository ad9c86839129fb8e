import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import type { Picture } from "@orrery/protocol/territory/v1/picture";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { type Passage, QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import { type Key, keysOf, kindOfQuestion, writeNumber } from "../../../src/shared/questions/index.ts";

const USUAL_CHOICES = 4;
export const DIFFICULTIES = [Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD];

/** One line of answers: a choice, a spelling, a number, an item to order, or a pair. */
export interface Answer extends Passage {
  readonly isRight: boolean;
  readonly feedback?: Passage | undefined;
  readonly tolerance?: string;
  /** What it goes with. Without one, it is a spare. */
  readonly prompt?: Passage | undefined;
}

/** The answers of a question or of one gap. What is optional, a sheet that 0.1.0 left on a device lacks. */
export interface KeySheet {
  readonly kind?: QuestionKind;
  readonly answers: readonly Answer[];
  readonly keepOrder: boolean;
  readonly matchCase?: boolean;
  readonly ignoreAccents?: boolean;
  readonly unit?: string;
}

/** A question as it is being typed. */
export interface Sheet extends KeySheet {
  readonly text: string;
  readonly picture?: Picture | undefined;
  /** By the gap's number less one. Only those that the text holds count. */
  readonly gaps?: Readonly<Record<number, KeySheet>>;
  readonly general?: Passage | undefined;
  readonly whenRight?: Passage | undefined;
  readonly whenWrong?: Passage | undefined;
  readonly seconds?: string;
  readonly topic: string;
  readonly difficulty: Difficulty;
}

export const kindOfSheet = ({ kind }: KeySheet): QuestionKind => kind ?? QuestionKind.CHOICE;
export const isTyped = (kind: QuestionKind): boolean => kind === QuestionKind.TYPED || kind === QuestionKind.NUMBER;
export const isBlank = (passage: Passage | undefined): boolean => !passage?.text.trim() && !passage?.picture;
export const blankAnswer = (kind: QuestionKind): Answer => ({ text: "", isRight: isTyped(kind) });

/** What has been written stays, with as many blank lines as the kind usually needs. */
export function asKind<Keyed extends KeySheet>(sheet: Keyed, kind: QuestionKind): Keyed {
  const written = sheet.answers.filter((answer) => !isBlank(answer) || !isBlank(answer.prompt));
  const missing = Math.max(0, (isTyped(kind) ? 1 : USUAL_CHOICES) - written.length);
  return { ...sheet, kind, answers: [...written, ...Array.from({ length: missing }, () => blankAnswer(kind))] };
}

export function typedGap(text = ""): KeySheet {
  return { kind: QuestionKind.TYPED, answers: [{ text, isRight: true }], keepOrder: false };
}

const passageOf = (text: Text | undefined): Passage => ({ text: text?.original ?? "", picture: text?.picture });

function keySheetOf({ $case, value }: Key, language: string): KeySheet {
  if ($case === "choice") {
    const answers = value.choices.map((choice, at) => ({
      ...passageOf(choice),
      isRight: value.correctChoices.includes(at),
      feedback: passageOf(value.feedback[at]),
    }));
    return { kind: QuestionKind.CHOICE, answers, keepOrder: value.keepOrder };
  }
  const answers = value.answers.map((answer) => ({
    ...("value" in answer
      ? {
          text: writeNumber(answer.value, language),
          tolerance: answer.tolerance ? writeNumber(answer.tolerance, language) : "",
        }
      : passageOf(answer.text)),
    isRight: !answer.wrong,
    feedback: passageOf(answer.feedback),
  }));
  return $case === "number"
    ? { kind: QuestionKind.NUMBER, answers, keepOrder: false, unit: value.unit?.original ?? "" }
    : { ...value, kind: QuestionKind.TYPED, answers, keepOrder: false };
}

function answersOf(question: Question, language: string): KeySheet & Pick<Sheet, "gaps"> {
  const { kind, choices } = question;
  const line = (choice: Text | undefined, prompt?: Text): Answer => ({
    ...passageOf(choice),
    isRight: false,
    prompt: passageOf(prompt),
  });
  if (kind?.$case === "ordering") return { answers: choices.map((choice) => line(choice)), keepOrder: false };
  if (kind?.$case === "matching") {
    const { prompts } = kind.value;
    const pairs = prompts.map(({ text, choice }) => line(choices[choice], text));
    const spares = choices.filter((_, at) => !prompts.some(({ choice }) => choice === at));
    return { answers: [...pairs, ...spares.map((spare) => line(spare))], keepOrder: false };
  }
  const sheets = keysOf(question).map((key) => keySheetOf(key, language));
  return kind?.$case === "gaps" ? { answers: [], keepOrder: false, gaps: { ...sheets } } : (sheets[0] as KeySheet);
}

export function sheetOf(question: Question, language: string): Sheet {
  const { text, topic, difficulty, feedback, seconds } = question;
  const sheet = {
    ...answersOf(question, language),
    ...passageOf(text),
    general: passageOf(feedback?.general),
    whenRight: passageOf(feedback?.right),
    whenWrong: passageOf(feedback?.wrong),
    seconds: String(seconds ?? ""),
    topic: topic?.original ?? "",
    difficulty: DIFFICULTIES.find((each) => each === difficulty) ?? Difficulty.NORMAL,
  };
  return asKind(sheet, kindOfQuestion(question));
}
