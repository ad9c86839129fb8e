import { type Refused, refuse } from "@orrery/rules";

export const MAX_PUPIL_NAME_CHARACTERS = 60;
export const MAX_LISTED_NAMES = 1000;

const NUMBER = / \(\d+\)$/;

const NAME_TAKEN = refuse("name_taken", "Somebody has already joined under this name.");
const NAME_AMBIGUOUS = refuse("name_ambiguous", "Several names on the class list fit. Give the whole name.");
const NAME_NOT_LISTED = refuse("name_not_listed", "This name is not on the class list.");

export const tidyName = (typed: string): string => typed.normalize("NFC").trim().replace(/\s+/g, " ");

/** Case, accents, punctuation and a namesake's number make no difference. */
function wordsOf(name: string): string[] {
  const plain = name
    .replace(NUMBER, "")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’\p{Cf}]/gu, "")
    .toLowerCase();
  return plain.match(/[\p{L}\p{M}\p{N}\p{So}]+/gu) ?? [plain];
}

/** Nor does the order of the words: lists often put the surname first. */
const keyOf = (name: string): string => wordsOf(name).sort().join(" ");
const labelOf = (name: string): string => keyOf(name) + (NUMBER.exec(name)?.[0] ?? "");

function firstFree(name: string, labels: ReadonlySet<string>): string {
  if (!labels.has(labelOf(name))) return name;
  const key = keyOf(name);
  let number = 2;
  while (labels.has(`${key} (${number})`)) number++;
  return `${name.replace(NUMBER, "")} (${number})`;
}

/** With a number, if it could be taken for one of the others. */
export function toldApart(name: string, others: readonly string[]): string {
  return firstFree(name, new Set(others.map(labelOf)));
}

export function allToldApart(names: readonly string[]): string[] {
  const labels = new Set<string>();
  return names.map((name) => {
    const free = firstFree(name, labels);
    labels.add(labelOf(free));
    return free;
  });
}

/** A first name is easily guessed, so whoever joined under a part of a name is shown only the initials of the rest. */
export function ownName({ alias, typed_name: typed }: { alias: string; typed_name: string }): string {
  if (!typed) return alias;
  const known = wordsOf(typed);
  const isKnown = (word: string): boolean => wordsOf(word).every((part) => known.includes(part));
  const words = alias.replace(NUMBER, "").split(" ");
  const shown = words.map((word) => (word && !isKnown(word) ? `${[...word][0]}.` : word));
  return shown.join(" ") + (NUMBER.exec(alias)?.[0] ?? "");
}

/** Finds a pupil's name on a list that the pupil is never shown. */
export class ClassList {
  readonly #entries: readonly { name: string; key: string; words: string[] }[];

  constructor(names: readonly string[]) {
    this.#entries = names.map((name) => ({ name, key: keyOf(name), words: wordsOf(name) }));
  }

  /** The name to join under, given those in use. A part of a name will do, as in "Ada" or "Ada L", if it fits only one. */
  nameFor(typed: string, taken: ReadonlySet<string>): string | Refused {
    if (this.#entries.length === 0) return toldApart(typed, [...taken]) === typed ? typed : NAME_TAKEN;
    const [key, words] = [keyOf(typed), wordsOf(typed)];
    const whole = this.#entries.filter((entry) => entry.key === key);
    const fitting = whole.length > 0 ? whole : this.#entries.filter((entry) => isPartOf(words, entry.words));
    if (fitting.length === 0) return NAME_NOT_LISTED;
    if (fitting.some((entry) => entry.key !== fitting[0]?.key)) return NAME_AMBIGUOUS;
    return fitting.find(({ name }) => !taken.has(name))?.name ?? NAME_TAKEN;
  }
}

function isPartOf(typed: readonly string[], words: readonly string[]): boolean {
  const others = words.filter((word) => !typed.includes(word));
  const isInitial = (letter: string): boolean => letter.length === 1 && others.some((word) => word.startsWith(letter));
  return others.length < words.length && typed.every((word) => words.includes(word) || isInitial(word));
}
