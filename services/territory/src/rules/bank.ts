import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import { textProblem } from "@orrery/rules";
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

/** Two questions are the same one when they ask the same thing with the same choices. */
export function questionKey({ text, choices }: Question): string {
  return JSON.stringify([text?.original, choices.map(({ original }) => original).sort()]);
}

export function rightTexts({ choices, correctChoices }: Question): string[] {
  return choices.filter((_, at) => correctChoices.includes(at)).map(({ original }) => original);
}

function details(question: Question): string {
  return JSON.stringify([rightTexts(question).sort(), question.topic?.original, question.difficulty]);
}

export interface Merged {
  readonly questions: Question[];
  readonly added: number;
  readonly updated: number;
  readonly unchanged: number;
  readonly removed: number;
}

/** Questions that are already there keep their place, and take the newcomer's answer, topic and difficulty. */
export function mergeQuestions(existing: readonly Question[], incoming: readonly Question[], replace: boolean): Merged {
  const arrivals = new Map(incoming.map((question) => [questionKey(question), question]));
  const merged = new Map(existing.map((question) => [questionKey(question), question]));
  const counts = { added: 0, updated: 0, unchanged: 0, removed: 0 };
  for (const key of merged.keys()) {
    if (replace && !arrivals.has(key) && merged.delete(key)) counts.removed++;
  }
  for (const [key, question] of arrivals) {
    const known = merged.get(key);
    const isSame = known !== undefined && details(known) === details(question);
    counts[isSame ? "unchanged" : known ? "updated" : "added"]++;
    if (!isSame) merged.set(key, question);
  }
  return { questions: [...merged.values()], ...counts };
}
