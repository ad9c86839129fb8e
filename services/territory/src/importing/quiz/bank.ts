import { nothingUsable, type Skipped, UnusableFile } from "@orrery/files";
import type { Question } from "@orrery/protocol/territory/v1/content";
import { isPhrase, type Phrase } from "@orrery/rules";
import { rightTexts } from "../../rules/bank.ts";
import { questionKey } from "../../rules/identity.ts";
import { MAX_QUESTIONS } from "../../rules/limits.ts";
import { ofFile } from "./file-phrases.ts";
import { say } from "./phrases.ts";

export interface Bank {
  readonly questions: Question[];
  readonly skipped: Skipped[];
}

/** A place in a file, with its question or the reason why it has none. */
export interface Entry {
  readonly where: Phrase;
  readonly question: Question | Phrase;
}

/** Called before the questions are read, which takes far longer than counting them. */
export function checkCount(questions: number): void {
  if (questions > MAX_QUESTIONS) throw new UnusableFile(ofFile.tooManyQuestions(questions, MAX_QUESTIONS));
}

const answerOf = (question: Question): string => JSON.stringify(rightTexts(question).sort());

/** Keeps the first of equal questions, and none of those that disagree on the answer. */
export function bankOf(entries: readonly Entry[], passedOver: readonly Skipped[] = []): Bank {
  const copies = new Map<string, { first: Entry; answer: string; rival?: Entry }>();
  for (const entry of entries) {
    if (isPhrase(entry.question)) continue;
    const [key, answer] = [questionKey(entry.question), answerOf(entry.question)];
    const known = copies.get(key);
    if (!known) copies.set(key, { first: entry, answer });
    else if (known.answer !== answer) known.rival ??= entry;
  }
  const bank: Bank = { questions: [], skipped: [...passedOver] };
  for (const entry of entries) {
    const { where, question } = entry;
    if (isPhrase(question)) {
      bank.skipped.push({ where, why: question });
      continue;
    }
    const { first = entry, answer, rival } = copies.get(questionKey(question)) ?? {};
    if (rival)
      bank.skipped.push({ where, why: say.contradicts((answerOf(question) === answer ? rival : first).where) });
    else if (first !== entry) bank.skipped.push({ where, why: say.repeats(first.where) });
    else bank.questions.push(question);
  }
  if (bank.questions.length === 0) throw nothingUsable(ofFile.noQuestion, bank.skipped);
  return bank;
}
