import type { MarkedQuestion, OpenQuestion } from "@orrery/protocol/territory/v1/play";
import { type Passage, QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { ResponsePart } from "@orrery/protocol/territory/v1/response";

export type Shown = Pick<OpenQuestion, "text" | "choices" | "form">;

export const MARK_ICONS = { right: "check", wrong: "close", sealed: "lock" } as const;
export type MarkName = keyof typeof MARK_ICONS;

export const kindOf = ({ form }: Shown): QuestionKind => form?.kind ?? QuestionKind.CHOICE;

export function choicesOf({ choices, form }: Shown): Passage[] {
  return choices.map((text, at) => ({ text, picture: form?.choicePictures[at] }));
}

/** It was answered offline, and only the server has its key. */
export function isSealed({ correctChoices, correction }: MarkedQuestion): boolean {
  return correctChoices.length === 0 && !correction;
}

/** Undefined when time ran out. */
export function partsOf({ chosen, response }: MarkedQuestion): ResponsePart[] | undefined {
  return chosen === undefined ? response?.parts : [{ choice: chosen }];
}

export function verdictOf(marked: MarkedQuestion): MarkName {
  if (marked.right) return "right";
  return isSealed(marked) && partsOf(marked) ? "sealed" : "wrong";
}

export function partMark(marked: MarkedQuestion | undefined, at: number): MarkName | undefined {
  if (!marked || isSealed(marked)) return marked && verdictOf(marked);
  return marked.correction?.rightParts[at] ? "right" : "wrong";
}

export const wordsOf = (passage: Passage | undefined): string => passage?.text || passage?.picture?.alt || "…";

/** One part of a response, with its unit if that was not typed. */
export function partWords(question: Shown, { choice, text }: ResponsePart, at: number): string {
  const blank = question.form?.blanks[at];
  if (choice !== undefined) return blank ? (blank.choices[choice] ?? "") : wordsOf(choicesOf(question)[choice]);
  return text && blank?.unit && /^[^\p{L}]*\d$/u.test(text) ? `${text} ${blank.unit}` : text || "…";
}

/** A whole response on one line. */
export function inOneLine(question: Shown, parts: readonly ResponsePart[]): string {
  const words = parts.map((part, at) => partWords(question, part, at));
  const prompts = question.form?.prompts ?? [];
  if (kindOf(question) === QuestionKind.ORDERING) return words.join(" → ");
  return words.map((each, at) => (prompts[at] ? `${wordsOf(prompts[at])} → ${each}` : each)).join(" · ");
}

export function rightAnswerOf(marked: MarkedQuestion): string {
  if (kindOf(marked) !== QuestionKind.CHOICE) return inOneLine(marked, marked.correction?.key?.parts ?? []);
  return marked.correctChoices.map((choice) => partWords(marked, { choice }, 0)).join(" / ");
}
