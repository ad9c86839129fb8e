import type { Gap, Question, Text } from "@orrery/protocol/territory/v1/content";

/** What marks one part of a response. */
export type Key = NonNullable<Gap["kind"]>;

/** One for each part of a whole response. In select all, the only key marks every choice that is ticked. */
export function keysOf({ kind, choices, correctChoices, keepOrder, feedback }: Question): Key[] {
  const choosing = (right: number[]): Key => ({
    $case: "choice",
    value: { choices, correctChoices: right, keepOrder, feedback: feedback?.choices ?? [] },
  });
  switch (kind?.$case) {
    case undefined:
    case "selectAll":
      return [choosing(correctChoices)];
    case "typed":
    case "number":
      return [kind];
    case "matching":
      return kind.value.prompts.map(({ choice }) => choosing([choice]));
    case "ordering":
      return choices.map((_, at) => choosing([at]));
    case "gaps":
      return kind.value.gaps.flatMap((gap) => gap.kind ?? []);
  }
}

export function keyAt(keys: readonly Key[], { kind }: Question, part: number): Key | undefined {
  return keys[kind?.$case === "selectAll" ? 0 : part];
}

export function promptsOf({ kind }: Question): Text[] {
  return kind?.$case === "matching" ? kind.value.prompts.flatMap(({ text }) => text ?? []) : [];
}

/** The keys that a question holds beside its own choices. */
export function ownKeysOf(question: Question): Key[] {
  return question.choices.length === 0 && question.kind ? keysOf(question) : [];
}

/** In each of its languages. */
export function wordingsOf(text: Text | undefined): string[] {
  return text ? [text.original, ...Object.values(text.translations)] : [];
}

export const isEmpty = (text: Text | undefined): boolean => !text?.original && !text?.picture;

/** Tells one choice from another, even when they are only pictures. */
export function labelOf(text: Text | undefined): string | undefined {
  return text?.picture ? `${text.original}\n${text.picture.hash}` : text?.original;
}

export interface Texts {
  /** Choices and prompts. */
  readonly choices: Text[];
  /** Spellings, units and the choices of gaps, which have no pictures. */
  readonly answers: Text[];
  readonly feedback: Text[];
}

/** All that a question has but its own text and topic. */
export function textsOf(question: Question): Texts {
  const { general, right, wrong, choices = [] } = question.feedback ?? {};
  const answers: (Text | undefined)[] = [];
  const feedback = [general, right, wrong, ...choices];
  for (const key of ownKeysOf(question)) {
    if (key.$case === "choice") {
      answers.push(...key.value.choices);
      feedback.push(...key.value.feedback);
      continue;
    }
    answers.push(...(key.$case === "typed" ? key.value.answers.map(({ text }) => text) : [key.value.unit]));
    feedback.push(...key.value.answers.map((answer) => answer.feedback));
  }
  return {
    choices: [...question.choices, ...promptsOf(question)],
    answers: answers.flatMap((text) => text ?? []),
    feedback: feedback.flatMap((text) => (text && !isEmpty(text) ? text : [])),
  };
}

export function allTextsOf(question: Question): Text[] {
  const { choices, answers, feedback } = textsOf(question);
  return [question.text ?? [], choices, answers, feedback].flat();
}
