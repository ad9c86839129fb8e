import { gathered, type Note, nothingUsable, type Skipped, UnusableFile } from "@orrery/files";
import type { Question } from "@orrery/protocol/territory/v1/content";
import { isPhrase, type Phrase } from "@orrery/rules";
import { questionKey } from "../../rules/identity.ts";
import { MAX_QUESTIONS } from "../../rules/limits.ts";
import { keyTexts } from "../../shared/questions/index.ts";
import type { Outcome } from "./draft.ts";
import { ofFile } from "./file-phrases.ts";
import { say } from "./phrases.ts";

export interface Bank {
  readonly questions: Question[];
  readonly skipped: Skipped[];
  readonly notes: Note[];
}

/** A place in a file, with its question or the reason why it has none. */
export interface Entry {
  readonly where: Phrase;
  readonly outcome: Outcome;
}

/** All that a format finds in a file. */
export interface Contents {
  readonly entries: readonly Entry[];
  readonly skipped?: readonly Skipped[];
  readonly notes?: readonly Note[];
}

export class NoQuestions extends UnusableFile {
  readonly skipped: readonly Skipped[];

  constructor(skipped: readonly Skipped[]) {
    super(nothingUsable(ofFile.noQuestion, skipped).reason);
    this.skipped = skipped;
  }
}

/** Whether the organiser could bring more questions in by saying how the right answers are written. */
export function hasDoubtfulAnswers(skipped: readonly Skipped[]): boolean {
  return skipped.some(({ why }) => why.code === "textOrPlace" || why.code === "zeroOrOne");
}

/** Called before the questions are read, which takes far longer than counting them. */
export function checkCount(questions: number): void {
  if (questions > MAX_QUESTIONS) throw new UnusableFile(ofFile.tooManyQuestions(questions, MAX_QUESTIONS));
}

/** Two copies agree though one allows more spellings, or a wider tolerance. */
function answerOf(question: Question): string {
  const { kind } = question;
  if (kind?.$case === "number") return String(kind.value.answers.find(({ wrong }) => !wrong)?.value);
  return JSON.stringify(kind?.$case === "typed" ? keyTexts(question)[0] : keyTexts(question).sort());
}

/** Keeps the first of equal questions, and none of those that disagree on the answer. */
export function bankOf({ entries, skipped: passedOver = [], notes: ofWhole = [] }: Contents): Bank {
  const copies = new Map<string, { first: Entry; answer: string; rival?: Entry }>();
  for (const entry of entries) {
    if (isPhrase(entry.outcome)) continue;
    const [key, answer] = [questionKey(entry.outcome.question), answerOf(entry.outcome.question)];
    const known = copies.get(key);
    if (!known) copies.set(key, { first: entry, answer });
    else if (known.answer !== answer) known.rival ??= entry;
  }
  const bank: Bank = { questions: [], skipped: [...passedOver], notes: [...ofWhole] };
  for (const entry of entries) {
    const { where, outcome } = entry;
    if (isPhrase(outcome)) {
      bank.skipped.push({ where, why: outcome });
      continue;
    }
    const { question, losses } = outcome;
    const { first = entry, answer, rival } = copies.get(questionKey(question)) ?? {};
    if (rival)
      bank.skipped.push({ where, why: say.contradicts((answerOf(question) === answer ? rival : first).where) });
    else if (first !== entry) bank.skipped.push({ where, why: say.repeats(first.where) });
    else {
      bank.questions.push(question);
      bank.notes.push(...losses.map((why) => ({ where, why })));
    }
  }
  if (bank.questions.length === 0) throw new NoQuestions(bank.skipped);
  return { ...bank, notes: gathered(bank.notes) };
}
