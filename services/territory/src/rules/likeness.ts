import type { Question } from "@orrery/protocol/territory/v1/content";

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

/** For each choice of `earlier`, its place among those of `later`, mistyped or not. Undefined for one that is gone. */
export function followChoices(earlier: Question, later: Question): (number | undefined)[] {
  const [were, are] = [earlier, later].map(({ choices }) => choices.map(({ original }) => original)) as [
    string[],
    string[],
  ];
  const lookalikes = (choice: string, among: string[], unchanged: string[]): string[] =>
    among.filter((other) => !unchanged.includes(other) && areAlike(wordsOf(choice), wordsOf(other)));
  return were.map((choice) => {
    if (are.includes(choice)) return are.indexOf(choice);
    const [heir, rival] = lookalikes(choice, are, were);
    const isSure = heir !== undefined && rival === undefined && lookalikes(heir, were, are).length === 1;
    return isSure ? are.indexOf(heir) : undefined;
  });
}

/** An edit that leaves nothing of a question has made another. Choices such as True and False tell nothing. */
export function isRewritten(earlier: Question, later: Question): boolean {
  const [was, is] = [wordsOf(earlier.text?.original), wordsOf(later.text?.original)];
  const shared = was.filter((word) => is.includes(word)).length;
  if (areAlike(was, is) || shared * 2 >= Math.min(was.length, is.length)) return false;
  return earlier.choices.length <= 2 || followChoices(earlier, later).every((place) => place === undefined);
}
