import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import type { Response } from "@orrery/protocol/territory/v1/response";
import { type Key, keyAt, keysOf, promptsOf } from "./keys.ts";
import { withGaps } from "./notation.ts";
import { writeNumber } from "./numbers.ts";

const BLANK = "…";

const wordsOf = (text: Text | undefined): string => text?.original || text?.picture?.alt || "";

/** Each answer that a key takes as right. */
export function acceptedBy(key: Key): string[] {
  if (key.$case === "choice") {
    return key.value.choices.filter((_, at) => key.value.correctChoices.includes(at)).map(wordsOf);
  }
  if (key.$case === "typed") return key.value.answers.flatMap(({ text, wrong }) => (wrong ? [] : wordsOf(text)));
  return key.value.answers.flatMap(({ value, tolerance, wrong }) => {
    const margin = tolerance > 0 ? `± ${writeNumber(tolerance)}` : "";
    return wrong ? [] : [writeNumber(value), margin, wordsOf(key.value.unit)].filter(Boolean).join(" ");
  });
}

function joined(question: Question, parts: readonly string[]): string {
  if (question.kind?.$case === "ordering") return parts.join(" → ");
  if (question.kind?.$case === "gaps") return parts.map((part, at) => `(${at + 1}) ${part}`).join("; ");
  const prompts = promptsOf(question);
  return parts.map((part, at) => (prompts[at] ? `${wordsOf(prompts[at])} → ${part}` : part)).join("; ");
}

/** The answers of which a player must give one, in the organiser's words. */
export function keyTexts(question: Question): string[] {
  const accepted = keysOf(question).map(acceptedBy);
  switch (question.kind?.$case) {
    case undefined:
    case "typed":
    case "number":
      return accepted.flat();
    case "selectAll":
      return [joined(question, accepted.flat())];
    default:
      return [
        joined(
          question,
          accepted.map((each) => each.join(" / ")),
        ),
      ];
  }
}

/** The response names the question's own choices. */
export function responseText(question: Question, { parts }: Response): string {
  const keys = keysOf(question);
  const isSet = question.kind?.$case === "selectAll";
  const ordered = isSet ? parts.toSorted((one, other) => (one.choice ?? 0) - (other.choice ?? 0)) : parts;
  const words = ordered.map(({ choice, text }, at) => {
    const key = keyAt(keys, question, at);
    return (key?.$case === "choice" && choice !== undefined ? wordsOf(key.value.choices[choice]) : text) || BLANK;
  });
  return joined(question, words);
}

/** With a numbered blank for each gap. */
export function questionText({ text, kind }: Question): string {
  return kind?.$case === "gaps" ? withGaps(wordsOf(text), (at) => `(${at + 1}) ___`) : wordsOf(text);
}
