import { oneLine, quoted } from "@orrery/files";
import type { NumberAnswer, Text } from "@orrery/protocol/territory/v1/content";
import { plainText } from "../../../rules/text.ts";
import type { Key } from "../../../shared/questions/index.ts";
import { arranged } from "../choice-order.ts";
import { type DraftChoice, distinctChoices, feedbackOn, rightAmong } from "../draft.ts";
import { loss } from "../note-phrases.ts";
import { say } from "../phrases.ts";
import { LeftOut, orLeftOut } from "./left-out.ts";
import type { Passages, Written } from "./passages.ts";

/** An answer as each of Moodle's formats has it. */
export interface Graded extends Written {
  /** In percent. */
  readonly credit: number;
  readonly feedback?: Written | undefined;
}

/** Thirds are written as 33.333. */
const isFull = (credit: number): boolean => credit >= 99;
const isPart = ({ credit }: Graded): boolean => credit > 0 && !isFull(credit);

/** An answer is right or wrong as a whole, so beside one with full credit, one with part of it is wrong. */
function checkCredit(answers: readonly Graded[], passages: Passages): void {
  if (!answers.some(isPart)) return;
  if (!answers.some(({ credit }) => isFull(credit))) throw new LeftOut(say.noFullCredit);
  passages.losses.push(loss.partCountsWrong);
}

/** `isMultiple` is what the file says. Shares that add up to the whole say it too. */
export function choicesOf(
  answers: readonly Graded[],
  isMultiple: boolean,
  passages: Passages,
): { choices: DraftChoice[]; needsAll: boolean } {
  const hasFull = answers.some(({ credit }) => isFull(credit));
  const total = answers.reduce((sum, { credit }) => sum + Math.max(0, credit), 0);
  const needsAll = hasFull ? isMultiple && !answers.some(isPart) : isFull(total) && (isMultiple || total <= 101);
  if (!needsAll) checkCredit(answers, passages);
  const choices = answers.map((answer) => ({
    text: passages.text(answer),
    right: needsAll ? answer.credit > 0 : isFull(answer.credit),
    feedback: passages.feedback(answer.feedback),
  }));
  return { choices, needsAll };
}

export function choiceKey(choices: readonly DraftChoice[], keepsOrder: boolean, passages: Passages): Key {
  const { distinct, losses } = orLeftOut(distinctChoices(choices));
  passages.losses.push(...losses);
  const { ordered, keepOrder } = arranged(distinct, false);
  const texts = ordered.map(({ text }) => text);
  const value = { choices: texts, correctChoices: rightAmong(ordered), feedback: feedbackOn(ordered) };
  return { $case: "choice", value: { ...value, keepOrder: keepOrder || keepsOrder } };
}

export const isAnything = ({ text }: Written): boolean => /^\s*\*+\s*$/.test(text);

type Listed<Answer> = { answer: Answer; verdict: { wrong: boolean; feedback?: Text } };

/** The first that fits decides, so one with part of the credit must not hide a right one. */
function listed<Answer extends Graded>(answers: readonly Answer[], passages: Passages): Listed<Answer>[] {
  const given = answers.filter(({ text }) => text.trim() !== "");
  if (given.some((answer) => isAnything(answer) && isFull(answer.credit))) throw new LeftOut(say.anythingGoes);
  checkCredit(given, passages);
  const rankOf = (answer: Graded): number => (isAnything(answer) ? 2 : isPart(answer) ? 1 : 0);
  return given
    .toSorted((one, other) => rankOf(one) - rankOf(other))
    .map((answer) => {
      const feedback = passages.feedback(answer.feedback);
      return { answer, verdict: { wrong: !isFull(answer.credit), ...(feedback && { feedback }) } };
    });
}

export function typedKey(answers: readonly Graded[], matchCase: boolean, passages: Passages): Key {
  const spellings = listed(answers, passages)
    .filter(({ answer, verdict }) => verdict.feedback || !isAnything(answer))
    .map(({ answer, verdict }) => ({ text: plainText(oneLine(passages.text(answer).original)), ...verdict }));
  return { $case: "typed", value: { answers: spellings, matchCase, ignoreAccents: false } };
}

/** Moodle takes a comma for the decimal mark, which whoever wrote 1,500 may not have meant. */
export function numberIn(written: string): number {
  const text = written.trim().replace("−", "-");
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) throw new LeftOut(say.thousandsOrDecimals(quoted(text)));
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text)) throw new LeftOut(say.notANumber(quoted(text)));
  return Number(text.replace(",", "."));
}

/** From `3.14`, `3.14:0.01` or `3.1..3.2`. */
function spanIn(text: string): Pick<NumberAnswer, "value" | "tolerance"> {
  const range = /^(.+?)\.\.(.+)$/s.exec(text.trim());
  if (!range) {
    const [, value = "", tolerance] = /^([^:]*):?(.*)$/s.exec(text) ?? [];
    return { value: numberIn(value), tolerance: tolerance?.trim() ? Math.abs(numberIn(tolerance)) : 0 };
  }
  const [least, most] = [numberIn(range[1] ?? ""), numberIn(range[2] ?? "")];
  const [value, tolerance] = [(least + most) / 2, Math.abs(most - least) / 2];
  return { value: Number(value.toPrecision(15)), tolerance: Number(tolerance.toPrecision(12)) };
}

/** `otherwise` is the feedback for any other number. */
export function numberKey(
  answers: readonly Graded[],
  unit: string,
  passages: Passages,
): { key: Key; otherwise: Text | undefined } {
  const all = listed(answers, passages);
  const numbers = all.flatMap(({ answer, verdict }) =>
    isAnything(answer) ? [] : { ...spanIn(passages.text(answer).original), ...verdict },
  );
  return {
    key: { $case: "number", value: { answers: numbers, ...(unit && { unit: plainText(unit) }) } },
    otherwise: all.find(({ answer }) => isAnything(answer))?.verdict.feedback,
  };
}
