import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import { textProblem } from "@orrery/rules";
import { corrections } from "./corrections.ts";
import { asNewcomer, identityOf, questionKey, succeeding } from "./identity.ts";
import { MAX_CHOICE_CHARACTERS, MAX_CHOICES, MAX_NAME_CHARACTERS, MAX_QUESTION_CHARACTERS } from "./limits.ts";

/** Why a text cannot be shown in one of its languages, as the end of a sentence. */
export function wordingProblem(text: Text | undefined, maxCharacters: number): string | undefined {
  const wordings = [text?.original ?? "", ...Object.values(text?.translations ?? {})];
  return wordings.map((wording) => textProblem(wording, maxCharacters)).find(Boolean);
}

/** Why a question cannot be asked, or undefined when it can. */
export function questionProblem({ text, choices, correctChoices, topic }: Question): string | undefined {
  const ofText = wordingProblem(text, MAX_QUESTION_CHARACTERS);
  if (ofText) return `the question ${ofText}`;
  if (choices.length < 2) return "it has no wrong answer to choose from";
  if (choices.length > MAX_CHOICES) return `it has ${choices.length} choices, and the limit is ${MAX_CHOICES}`;
  const ofChoice = choices.map((choice) => wordingProblem(choice, MAX_CHOICE_CHARACTERS)).find(Boolean);
  if (ofChoice) return `an answer ${ofChoice}`;
  const originals = choices.map(({ original }) => original);
  const repeated = originals.find((choice, at) => originals.indexOf(choice) !== at);
  if (repeated) return `"${repeated}" is listed twice among its answers`;
  if (correctChoices.length === 0) return "it has no right answer";
  if (correctChoices.some((at) => !choices[at])) return "its right answer is not one of its choices";
  const ofTopic = topic && wordingProblem(topic, MAX_NAME_CHARACTERS);
  return ofTopic ? `the topic ${ofTopic}` : undefined;
}

export function rightTexts({ choices, correctChoices }: Question): string[] {
  return choices.filter((_, at) => correctChoices.includes(at)).map(({ original }) => original);
}

/** Equal for two copies of a question when neither corrects the other. */
export function versionKey(question: Question): string {
  const { topic, difficulty } = question;
  return JSON.stringify([questionKey(question), rightTexts(question).sort(), topic?.original, difficulty]);
}

export interface Merged {
  readonly questions: Question[];
  readonly added: number;
  readonly updated: number;
  readonly unchanged: number;
  readonly removed: number;
}

/** A question that is already there, in these words or mistyped, keeps its place and its identity and takes the rest. */
export function mergeQuestions(existing: readonly Question[], incoming: readonly Question[], replace: boolean): Merged {
  const arrivals = new Map(incoming.map((question) => [questionKey(question), question]));
  const known = new Set(existing.map(questionKey));
  const absent = existing.filter((question) => !arrivals.has(questionKey(question)));
  const strangers = [...arrivals].flatMap(([key, question]) => (known.has(key) ? [] : question));
  const corrected = corrections(existing, absent, strangers, replace || strangers.length < arrivals.size);
  const heirs = new Map([...corrected].map(([later, earlier]) => [earlier, later]));
  const counts = { updated: 0, unchanged: 0, removed: 0 };
  const kept = existing.flatMap((question) => {
    const heir = arrivals.get(questionKey(question)) ?? heirs.get(question);
    if (!heir && !replace) return question;
    const isSame = heir && versionKey(heir) === versionKey(question);
    counts[isSame ? "unchanged" : heir ? "updated" : "removed"]++;
    return isSame ? question : heir ? succeeding(question, heir) : [];
  });
  const taken = new Set(kept.map(identityOf));
  const added = strangers.filter((question) => !corrected.has(question)).map((question) => asNewcomer(question, taken));
  return { questions: [...kept, ...added], added: added.length, ...counts };
}
