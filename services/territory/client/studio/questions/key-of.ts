import type { ChoiceKey, Text } from "@orrery/protocol/territory/v1/content";
import { type Passage, QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import { isEmpty, type Key, labelOf, readNumber } from "../../../src/shared/questions/index.ts";
import { type Answer, isBlank, type KeySheet, kindOfSheet } from "./sheet.ts";

/** Why a sheet is not yet a question. */
export class Flaw extends Error {
  readonly code:
    | "needsText"
    | "needsTwo"
    | "needsRight"
    | "needsAnswer"
    | "needsWrong"
    | "repeated"
    | "needsPair"
    | "needsGap"
    | "notANumber"
    | "unclearNumber";
  readonly typed: string;
  /** Counted from 1, or 0. */
  gap = 0;

  constructor(code: Flaw["code"], typed = "") {
    super(code);
    this.code = code;
    this.typed = typed;
  }
}

export interface Writer {
  readonly language: string;
  /** With the translations that these words had. */
  text(passage: Passage | undefined): Text;
}

export const orNone = (text: Text): Text | undefined => (isEmpty(text) ? undefined : text);
export const written = ({ answers }: KeySheet): Answer[] => answers.filter((answer) => !isBlank(answer));

function numberIn(typed: string, { language }: Writer): number {
  const [value, other] = readNumber(typed, language);
  if (value === undefined || other !== undefined) throw new Flaw(other ? "unclearNumber" : "notANumber", typed);
  return value;
}

export function listOf(answers: readonly Passage[], writer: Writer): Text[] {
  const choices = answers.map(writer.text);
  if (choices.length < 2) throw new Flaw("needsTwo");
  if (new Set(choices.map(labelOf)).size < choices.length) throw new Flaw("repeated");
  return choices;
}

export function choiceKey(sheet: KeySheet, writer: Writer): ChoiceKey {
  const answers = written(sheet);
  const choices = listOf(answers, writer);
  const correctChoices = answers.flatMap(({ isRight }, at) => (isRight ? at : []));
  if (correctChoices.length === 0) throw new Flaw("needsRight");
  if (correctChoices.length === choices.length && sheet.kind !== QuestionKind.SELECT_ALL) throw new Flaw("needsWrong");
  const feedback = answers.map((answer) => writer.text(answer.feedback));
  return { choices, correctChoices, keepOrder: sheet.keepOrder, feedback: feedback.every(isEmpty) ? [] : feedback };
}

/** A picture that a line had under another kind is left out. */
export function keyOf(pictured: KeySheet, writer: Writer): Key {
  const sheet = { ...pictured, answers: pictured.answers.map((answer) => ({ ...answer, picture: undefined })) };
  if (kindOfSheet(sheet) === QuestionKind.CHOICE) return { $case: "choice", value: choiceKey(sheet, writer) };
  if (written(sheet).length === 0) throw new Flaw("needsAnswer");
  if (!written(sheet).some(({ isRight }) => isRight)) throw new Flaw("needsRight");
  const mark = ({ isRight, feedback }: Answer) => ({ wrong: !isRight, feedback: orNone(writer.text(feedback)) });
  if (sheet.kind === QuestionKind.TYPED) {
    const answers = written(sheet).map((answer) => ({ text: writer.text(answer), ...mark(answer) }));
    const { matchCase = false, ignoreAccents = false } = sheet;
    return { $case: "typed", value: { answers, matchCase, ignoreAccents } };
  }
  const answers = written(sheet).map((answer) => {
    const [value, margin] = [numberIn(answer.text, writer), answer.tolerance?.replace("±", "").trim() || "0"];
    const tolerance = margin.endsWith("%")
      ? (value * numberIn(margin.slice(0, -1), writer)) / 100
      : numberIn(margin, writer);
    return { value, tolerance: Math.abs(tolerance), ...mark(answer) };
  });
  return { $case: "number", value: { answers, unit: orNone(writer.text({ text: sheet.unit ?? "" })) } };
}
