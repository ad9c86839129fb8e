import { nothingUsable, type Skipped, UnusableFile } from "@orrery/files";
import type { Question } from "@orrery/protocol/territory/v1/content";
import { rightTexts } from "../../rules/bank.ts";
import { questionKey } from "../../rules/identity.ts";
import { MAX_QUESTIONS } from "../../rules/limits.ts";
import { count } from "../../rules/text.ts";

export interface Bank {
  readonly questions: Question[];
  readonly skipped: Skipped[];
}

/** A place in a file, with its question or the reason why it has none. */
export interface Entry {
  readonly where: string;
  readonly question: Question | string;
}

/** Called before the questions are read, which takes far longer than counting them. */
export function checkCount(questions: number): void {
  if (questions <= MAX_QUESTIONS) return;
  throw new UnusableFile(
    `it has ${count(questions, "question")}, and the limit is ${MAX_QUESTIONS.toLocaleString("en")}.`,
  );
}

const answerOf = (question: Question): string => JSON.stringify(rightTexts(question).sort());

/** Keeps the first of equal questions, and none of those that disagree on the answer. */
export function bankOf(entries: readonly Entry[], passedOver: readonly Skipped[] = []): Bank {
  const copies = new Map<string, { first: Entry; answer: string; rival?: Entry }>();
  for (const entry of entries) {
    if (typeof entry.question === "string") continue;
    const [key, answer] = [questionKey(entry.question), answerOf(entry.question)];
    const known = copies.get(key);
    if (!known) copies.set(key, { first: entry, answer });
    else if (known.answer !== answer) known.rival ??= entry;
  }
  const bank: Bank = { questions: [], skipped: [...passedOver] };
  for (const entry of entries) {
    const { where, question } = entry;
    const known = typeof question === "string" ? undefined : copies.get(questionKey(question));
    if (typeof question === "string") bank.skipped.push({ where, why: question });
    else if (known?.rival) {
      const other = answerOf(question) === known.answer ? known.rival : known.first;
      bank.skipped.push({ where, why: `${other.where} asks the same, with another right answer` });
    } else if (known?.first !== entry) bank.skipped.push({ where, why: `it repeats ${known?.first.where}` });
    else bank.questions.push(question);
  }
  if (bank.questions.length === 0) throw nothingUsable("it holds no usable question", bank.skipped);
  return bank;
}
