import type { TypedKey } from "@orrery/protocol/territory/v1/content";

type Strictness = Pick<TypedKey, "matchCase" | "ignoreAccents">;

/** One form for all that keyboards write in several ways. A power stays a power, since 10² is not 102. */
export function plainForm(text: string): string {
  return text
    .replace(/[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻]+/g, "^$&")
    .replace(/(?<=\d)[¼-¾⅐-⅞]/g, " $&")
    .replace(/[‘’‚‛ʼ´`′]/g, "'")
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ")
    .replace(/[«»“”„‟]/g, '"')
    .replace(/[‐‑‒–—−]/g, "-")
    .replace(/[⁄∕]/g, "/")
    .trim();
}

/** Not U+0338, the stroke that makes ≠ of = and ∉ of ∈. */
const ACCENT = /[\u0300-\u0337\u0339-\u036f]/g;

function comparable(text: string, { matchCase, ignoreAccents }: Strictness): string {
  const plain = plainForm(text);
  const cased = matchCase ? plain : plain.toLowerCase().replaceAll("ς", "σ").replaceAll("i\u0307", "i");
  const letters = ignoreAccents ? cased.normalize("NFD").replace(ACCENT, "") : cased;
  // Suggestions add a space after a word, and French puts one before some signs.
  return letters
    .replaceAll("œ", "oe")
    .replaceAll("Œ", "Oe")
    .replace(/ (?=['"?!:;,=+/^()<>-])|(?<=['"?!:;=+/^()<>-]) |(?<=\D,) /g, "");
}

const WILDCARD = /(?<!\\)\*/;
const unescaped = (piece: string): string => piece.replaceAll("\\*", "*");

/** The earliest place for each piece is never a worse one, so nothing is tried twice. */
function fitsPieces([first = "", ...rest]: readonly string[], text: string): boolean {
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const piece of rest) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.length - last.length >= from && text.endsWith(last);
}

/** Whether what was typed is this spelling. A phone ends a word with a full stop after two spaces, so one is let pass. */
export function fitsSpelling(spelling: string, typed: string, strictness: Strictness): boolean {
  const pieces = comparable(spelling, strictness).split(WILDCARD).map(unescaped);
  const text = comparable(typed, strictness);
  return text !== "" && (fitsPieces(pieces, text) || fitsPieces(pieces, text.replace(/(?<=[^.]) ?\.$/, "").trim()));
}

export const hasWildcard = (spelling: string): boolean => WILDCARD.test(spelling);

/** The spelling that these very characters fit. */
export const literally = (typed: string): string => typed.replace(/[*＊﹡]/g, "\\*");

/** As a player is shown it. */
export const shownSpelling = (spelling: string): string => spelling.split(WILDCARD).map(unescaped).join("…");

/** Without what a paste can bring along, and no table or page should hold: controls, and marks that reorder a line. */
export function tidyTyped(typed: string): string {
  return typed.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, " ").trim();
}
