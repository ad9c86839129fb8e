import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import { MAX_CHOICES } from "../../../rules/limits.ts";
import { gapMark, isEmpty, type Key, labelOf } from "../../../shared/questions/index.ts";
import { type Draft, type Outcome, questionFrom, questionWith, type Stem } from "../draft.ts";
import { say } from "../phrases.ts";
import { choiceKey } from "./keys.ts";
import type { Passages } from "./passages.ts";

/** Its `losses` are those of its `Passages`, which grow as its answers are read. */
export type MoodleStem = Omit<Stem, "text"> & { readonly text: Text };

const NO_TOPIC = /^(\$\w+\$|top|(default for|défaut pour|por defecto en|standard für|padrão para) .*|)$/i;

/** The last part of a category's path, unless Moodle made that up. */
export function topicIn(path: string): string | undefined {
  const last =
    path
      .trim()
      .split(/(?<!\/)\/(?!\/)/)
      .at(-1)
      ?.trim() ?? "";
  return NO_TOPIC.test(last) ? undefined : last.replaceAll("//", "/");
}

export function gapsQuestion(stem: Stem, keys: readonly Key[]): Outcome {
  return questionWith(stem, { kind: { $case: "gaps", value: { gaps: keys.map((kind) => ({ kind })) } } });
}

export function keyedQuestion(stem: Stem, key: Key): Outcome {
  return key.$case === "choice" ? gapsQuestion(stem, [key]) : questionWith(stem, { kind: key });
}

/** More choices than fit on a phone become a menu. */
export function choiceQuestion(draft: Omit<Draft, "text"> & Pick<MoodleStem, "text">, passages: Passages): Outcome {
  if (draft.needsAll || draft.choices.length <= MAX_CHOICES) return questionFrom(draft);
  const withGap = (words: string): string => `${words}\n${gapMark(0)}`.trim();
  const translations = Object.entries(draft.text.translations).map(([language, words]) => [language, withGap(words)]);
  const text = {
    ...draft.text,
    original: withGap(draft.text.original),
    translations: Object.fromEntries(translations),
  };
  return gapsQuestion({ ...draft, text }, [choiceKey(draft.choices, draft.keepOrder ?? false, passages)]);
}

/** A pair with no prompt is a spare answer. */
export function matchingQuestion(stem: Stem, pairs: readonly { prompt: Text; answer: Text }[]): Outcome {
  const given = pairs.filter(({ prompt, answer }) => !isEmpty(prompt) || !isEmpty(answer));
  if (given.some(({ answer }) => isEmpty(answer))) return say.blankAnswer;
  const choices = new Map(given.map(({ answer }) => [labelOf(answer), answer]));
  const places = new Map([...choices.keys()].map((label, at) => [label, at]));
  const prompts = given.flatMap(({ prompt, answer }) =>
    isEmpty(prompt) ? [] : { text: prompt, choice: places.get(labelOf(answer)) ?? 0 },
  );
  return questionWith(stem, { choices: [...choices.values()], kind: { $case: "matching", value: { prompts } } });
}

export function orderingQuestion(stem: Stem, items: readonly Text[]): Outcome {
  const kind: Question["kind"] = { $case: "ordering", value: {} };
  return questionWith(stem, { choices: items.filter((item) => !isEmpty(item)), kind });
}
