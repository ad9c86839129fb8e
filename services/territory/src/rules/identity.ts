import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import { memoized } from "@orrery/rules";
import { labelOf, ownKeysOf, promptsOf } from "../shared/questions/index.ts";

const ID_LENGTH = 22;

function digest(text: string): string {
  const base64 = btoa(String.fromCharCode(...sha256(utf8ToBytes(text))));
  return base64.slice(0, ID_LENGTH).replaceAll("+", "-").replaceAll("/", "_");
}

/**
 * Equal for two questions that ask the same thing with the same choices. It holds nothing of the key, not even an order:
 * a ticket carries its digest, against which guesses could be tried.
 */
export function questionKey(question: Question): string {
  const { text, choices, kind } = question;
  const sorted = (texts: readonly Text[]): unknown[] => texts.map(labelOf).sort();
  if (!kind) return JSON.stringify([labelOf(text), sorted(choices)]);
  const gaps = ownKeysOf(question).map((key) => (key.$case === "choice" ? sorted(key.value.choices) : []));
  return JSON.stringify([labelOf(text), sorted(choices), kind.$case, sorted(promptsOf(question)), gaps]);
}

/** Stands for the question's present words. */
export const fingerprintOf = memoized((question: Question): string => digest(questionKey(question)));

/**
 * The same in every edition of a world, however the question is corrected. It is the fingerprint of its first wording,
 * which is all that an erased organiser's questions keep.
 */
export function identityOf(question: Question & { readonly fingerprint?: string }): string {
  return question.identity ?? question.fingerprint ?? fingerprintOf(question);
}

function withIdentity({ identity: _, ...question }: Question, identity: string): Question {
  return identity === fingerprintOf(question) ? question : { ...question, identity };
}

export function succeeding(earlier: Question, question: Question): Question {
  return withIdentity(question, identityOf(earlier));
}

/** A question of its own, even in words that one of `taken` had before it was edited. */
export function asNewcomer(question: Question, taken: ReadonlySet<string>): Question {
  let identity = fingerprintOf(question);
  while (taken.has(identity)) identity = digest(identity);
  return withIdentity(question, identity);
}
