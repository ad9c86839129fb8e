import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import { type Phrase, textFault } from "@orrery/rules";
import { allTextsOf, keyTexts, textsOf, wordingsOf } from "../shared/questions/index.ts";
import { corrections } from "./corrections.ts";
import { asNewcomer, identityOf, questionKey, succeeding } from "./identity.ts";
import { kindProblem } from "./kind-problem.ts";
import {
  MAX_ALT_CHARACTERS,
  MAX_CHOICE_CHARACTERS,
  MAX_FEEDBACK_CHARACTERS,
  MAX_NAME_CHARACTERS,
  MAX_QUESTION_CHARACTERS,
  MAX_QUESTION_SECONDS,
  MAX_WHOLE_QUESTION_CHARACTERS,
  MIN_QUESTION_SECONDS,
} from "./limits.ts";
import { unaskable } from "./question-phrases.ts";

/** Why a text cannot be shown in one of its languages, as the end of a sentence. */
export function wordingFault(text: Text | undefined, maxCharacters: number): Phrase | undefined {
  const wordings = [text?.original ?? "", ...Object.values(text?.translations ?? {})];
  return wordings.map((wording) => textFault(wording, maxCharacters)).find(Boolean);
}

export function wordingProblem(text: Text | undefined, maxCharacters: number): string | undefined {
  return wordingFault(text, maxCharacters)?.en;
}

/** A picture can stand for the words, and a passage may have several lines. */
function passageFault(text: Text | undefined, maxCharacters: number): Phrase | undefined {
  const wordings = (text ? wordingsOf(text) : [""]).filter((wording) => wording !== "" || !text?.picture);
  return wordings.map((wording) => textFault(wording.replaceAll("\n", " "), maxCharacters)).find(Boolean);
}

export function pictureProblem({ picture }: Pick<Text, "picture">): Phrase | undefined {
  if (!picture) return undefined;
  if (!/^[\w-]{1,128}$/.test(picture.hash)) return unaskable.badPicture;
  const ofAlt = picture.alt === "" ? undefined : textFault(picture.alt, MAX_ALT_CHARACTERS);
  return ofAlt && unaskable.ofAlt(ofAlt);
}

/** Why a question cannot be asked, or undefined when it can. */
export function questionProblem(question: Question): Phrase | undefined {
  const { text, topic, seconds = MIN_QUESTION_SECONDS } = question;
  const ofText = passageFault(text, MAX_QUESTION_CHARACTERS);
  if (ofText) return unaskable.ofText(ofText);
  const ofKind = kindProblem(question);
  if (ofKind) return ofKind;
  const all = allTextsOf(question);
  const length = all.flatMap(wordingsOf).reduce((sum, wording) => sum + wording.length, 0);
  if (length > MAX_WHOLE_QUESTION_CHARACTERS) return unaskable.tooLong(MAX_WHOLE_QUESTION_CHARACTERS);
  const { choices, answers, feedback } = textsOf(question);
  if (answers.some(({ picture }) => picture)) return unaskable.strayPicture;
  const ofChoice = [...choices, ...answers].map((choice) => passageFault(choice, MAX_CHOICE_CHARACTERS)).find(Boolean);
  if (ofChoice) return unaskable.ofChoice(ofChoice);
  const ofFeedback = feedback.map((each) => passageFault(each, MAX_FEEDBACK_CHARACTERS)).find(Boolean);
  if (ofFeedback) return unaskable.ofFeedback(ofFeedback);
  if (seconds < MIN_QUESTION_SECONDS || seconds > MAX_QUESTION_SECONDS) {
    return unaskable.badTime(MIN_QUESTION_SECONDS, MAX_QUESTION_SECONDS);
  }
  const ofTopic = topic && wordingFault(topic, MAX_NAME_CHARACTERS);
  return ofTopic ? unaskable.ofTopic(ofTopic) : all.map(pictureProblem).find(Boolean);
}

/** PostgreSQL gives an object's fields back in an order of its own. */
function sortingFields(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** Equal for two copies of a question when neither corrects the other. */
export function versionKey(question: Question): string {
  const { topic, difficulty, kind, feedback, seconds, text, choices } = question;
  const alts = [text, ...choices].flatMap((each) => each?.picture?.alt ?? []).sort();
  const rest = (kind || feedback) && JSON.stringify([kind, feedback], sortingFields);
  const right = keyTexts(question).sort();
  return JSON.stringify([questionKey(question), right, topic?.original, difficulty, seconds, alts, rest]);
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
