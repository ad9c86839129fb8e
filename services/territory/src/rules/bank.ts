import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import { type Phrase, textFault } from "@orrery/rules";
import { corrections } from "./corrections.ts";
import { asNewcomer, identityOf, questionKey, succeeding } from "./identity.ts";
import { MAX_CHOICE_CHARACTERS, MAX_CHOICES, MAX_NAME_CHARACTERS, MAX_QUESTION_CHARACTERS } from "./limits.ts";
import { unaskable } from "./question-phrases.ts";

/** Why a text cannot be shown in one of its languages, as the end of a sentence. */
export function wordingFault(text: Text | undefined, maxCharacters: number): Phrase | undefined {
  const wordings = [text?.original ?? "", ...Object.values(text?.translations ?? {})];
  return wordings.map((wording) => textFault(wording, maxCharacters)).find(Boolean);
}

export function wordingProblem(text: Text | undefined, maxCharacters: number): string | undefined {
  return wordingFault(text, maxCharacters)?.en;
}

/** Why a question cannot be asked, or undefined when it can. */
export function questionProblem({ text, choices, correctChoices, topic }: Question): Phrase | undefined {
  const ofText = wordingFault(text, MAX_QUESTION_CHARACTERS);
  if (ofText) return unaskable.ofText(ofText);
  if (choices.length < 2) return unaskable.noWrongAnswer;
  if (choices.length > MAX_CHOICES) return unaskable.tooManyChoices(choices.length, MAX_CHOICES);
  const ofChoice = choices.map((choice) => wordingFault(choice, MAX_CHOICE_CHARACTERS)).find(Boolean);
  if (ofChoice) return unaskable.ofChoice(ofChoice);
  const originals = choices.map(({ original }) => original);
  const repeated = originals.find((choice, at) => originals.indexOf(choice) !== at);
  if (repeated) return unaskable.repeatedChoice(repeated);
  if (correctChoices.length === 0) return unaskable.noRightAnswer;
  if (correctChoices.some((at) => !choices[at])) return unaskable.strayAnswer;
  const ofTopic = topic && wordingFault(topic, MAX_NAME_CHARACTERS);
  return ofTopic ? unaskable.ofTopic(ofTopic) : undefined;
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
