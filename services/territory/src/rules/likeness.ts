import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import { acceptedBy, keysOf, labelOf } from "../shared/questions/index.ts";

/** One letter makes another word of a shorter one, as in "je" and "il", or "cat" and "car". */
const SHORTEST_MISTYPED_WORD = 4;
const MAX_SLIPS = 2;

/** Without case, accents or punctuation. Numbers and signs are words, since they change what is asked. */
export function wordsOf(text = ""): string[] {
  return (
    text
      .toLowerCase()
      .normalize("NFD")
      .match(/[\p{Letter}\p{Mark}]+|\p{Number}+(?:[.,]\p{Number}+)*|[\p{Symbol}*/%]|-(?=\s*\p{Number})/gu)
      ?.map((word) => word.replace(/[\u0300-\u036f]/gu, "")) ?? []
  );
}

/** A letter too many, too few or wrong, or two that changed places. */
function isSlip(one: string, other: string): boolean {
  if (/\P{Letter}/u.test(one + other)) return false;
  const shorter = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < shorter && one[head] === other[head]) head++;
  while (head + tail < shorter && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  const [was, is] = [one.slice(head, one.length - tail), other.slice(head, other.length - tail)];
  if (was.length === 2 && is === `${was[1]}${was[0]}`) return true;
  return was.length <= 1 && is.length <= 1 && Math.max(one.length, other.length) >= SHORTEST_MISTYPED_WORD;
}

/** They differ by no more than typing mistakes. */
export function areAlike(one: readonly string[], other: readonly string[]): boolean {
  if (one.length === 0) return false;
  if (one.length !== other.length) return one.join("") === other.join("");
  let slips = 0;
  return one.every((word, at) => word === other[at] || (++slips <= MAX_SLIPS && isSlip(word, other[at] ?? "")));
}

/** For each of `earlier`, its place among `later`, mistyped or not. Undefined for one that is gone. */
export function followTexts(earlier: readonly Text[], later: readonly Text[]): (number | undefined)[] {
  const placeIn = (texts: readonly Text[], text: Text): number =>
    texts.findIndex((each) => labelOf(each) === labelOf(text));
  const lookalikes = (text: Text, among: readonly Text[], unchanged: readonly Text[]): Text[] =>
    among.filter((other) => placeIn(unchanged, other) < 0 && areAlike(wordsOf(text.original), wordsOf(other.original)));
  return earlier.map((text) => {
    if (placeIn(later, text) >= 0) return placeIn(later, text);
    const [heir, rival] = lookalikes(text, later, earlier);
    const isSure = heir !== undefined && rival === undefined && lookalikes(heir, earlier, later).length === 1;
    return isSure ? later.indexOf(heir) : undefined;
  });
}

export function followChoices(earlier: Question, later: Question): (number | undefined)[] {
  return followTexts(earlier.choices, later.choices);
}

/** For each part of `one`, whether it takes an answer that the same part of `other` takes. */
function sharedAnswers(one: Question, other: Question): boolean[] {
  const theirs = keysOf(other).map(acceptedBy);
  return keysOf(one).map((key, at) => acceptedBy(key).some((answer) => theirs[at]?.includes(answer)));
}

function hasSameText({ text: one }: Question, { text: other }: Question): boolean {
  const [was, is] = [wordsOf(one?.original), wordsOf(other?.original)];
  return one?.picture?.hash === other?.picture?.hash && (was.join() === is.join() || areAlike(was, is));
}

/** With the text and a key both changed, a gap may have been put in another's place. */
export function hasSameGaps(earlier: Question, later: Question): boolean {
  const shared = sharedAnswers(earlier, later);
  return shared.length === keysOf(later).length && (hasSameText(earlier, later) || shared.every(Boolean));
}

/** An edit that leaves nothing of a question has made another. Choices such as True and False tell nothing. */
export function isRewritten(earlier: Question, later: Question): boolean {
  // Whatever was typed can be marked by any key, so 7 × 8 must not be marked again as 7 × 9.
  if (earlier.choices.length === 0 && later.choices.length === 0) {
    return !hasSameText(earlier, later) && !sharedAnswers(earlier, later).some(Boolean);
  }
  const [was, is] = [wordsOf(earlier.text?.original), wordsOf(later.text?.original)];
  const shared = was.filter((word) => is.includes(word)).length;
  if (areAlike(was, is) || shared * 2 >= Math.min(was.length, is.length)) return false;
  return earlier.choices.length <= 2 || followChoices(earlier, later).every((place) => place === undefined);
}
