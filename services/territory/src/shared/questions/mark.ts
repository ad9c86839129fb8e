import type { NumberAnswer, Question, Text, TypedAnswer } from "@orrery/protocol/territory/v1/content";
import type { Response, ResponsePart } from "@orrery/protocol/territory/v1/response";
import { isEmpty, type Key, keyAt, keysOf, wordingsOf } from "./keys.ts";
import { isWithin, readNumber } from "./numbers.ts";
import { fitsSpelling } from "./spelling.ts";

export interface Mark {
  readonly right: boolean;
  /** For each part of the response. */
  readonly rightParts: boolean[];
  /** On what was given, then on the whole. */
  readonly feedback: Text[];
}

export const choiceResponse = (choice: number): Response => ({ parts: [{ choice }], language: "" });

/** The first of a key's answers that what was typed fits. */
export function answerFitting(
  key: Exclude<Key, { $case: "choice" }>,
  typed: string,
  language: string,
): TypedAnswer | NumberAnswer | undefined {
  if (key.$case === "typed") {
    return key.value.answers.find(({ text }) => wordingsOf(text).some((each) => fitsSpelling(each, typed, key.value)));
  }
  const values = readNumber(typed, language, wordingsOf(key.value.unit));
  return key.value.answers.find((answer) => values.some((value) => isWithin(value, answer)));
}

function markPart(
  key: Key | undefined,
  { choice, text }: ResponsePart,
  language: string,
): { right: boolean; feedback?: Text | undefined } {
  if (key?.$case === "choice" && choice !== undefined) {
    return { right: key.value.correctChoices.includes(choice), feedback: key.value.feedback[choice] };
  }
  const answer = key && key.$case !== "choice" && text ? answerFitting(key, text, language) : undefined;
  return { right: answer !== undefined && !answer.wrong, feedback: answer?.feedback };
}

/** The response names the question's own choices, and is undefined when time ran out. */
export function markResponse(question: Question, response: Response | undefined): Mark {
  const { parts = [], language = "" } = response ?? {};
  const keys = keysOf(question);
  const marks = parts.map((part, at) => markPart(keyAt(keys, question, at), part, language));
  const isWhole =
    question.kind?.$case === "selectAll"
      ? question.correctChoices.every((choice) => parts.some((part) => part.choice === choice))
      : parts.length === keys.length;
  const right = parts.length > 0 && isWhole && marks.every((mark) => mark.right);
  const { feedback } = question;
  const said = [...marks.map((mark) => mark.feedback), right ? feedback?.right : feedback?.wrong, feedback?.general];
  return {
    right,
    rightParts: marks.map((mark) => mark.right),
    feedback: [...new Set(said)].flatMap((text) => (text && !isEmpty(text) ? text : [])),
  };
}
