export type Piece =
  | { readonly type: "words"; readonly text: string }
  | { readonly type: "formula"; readonly tex: string; readonly isBlock: boolean }
  /** `at` counts from 0. */
  | { readonly type: "gap"; readonly at: number };

/** A formula cannot hold another's opening, so one that is never closed costs no search of the whole text. */
const MARKUP = /\\\(((?:[^\\]|\\[^()])+)\\\)|\\\[((?:[^\\]|\\[^[\]])+)\\\]|\[\[([1-9]\d?)\]\]/g;

/** A text's words and formulas, and its gaps if it may have some. Whatever is not well formed is words. */
export function piecesOf(text: string, { hasGaps = false } = {}): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const found of text.matchAll(MARKUP)) {
    const [whole, inline, block, gap] = found;
    if (gap && !hasGaps) continue;
    if (found.index > from) pieces.push({ type: "words", text: text.slice(from, found.index) });
    const tex = inline ?? block;
    pieces.push(tex ? { type: "formula", tex, isBlock: !inline } : { type: "gap", at: Number(gap) - 1 });
    from = found.index + whole.length;
  }
  return from < text.length ? [...pieces, { type: "words", text: text.slice(from) }] : pieces;
}

export function gapsIn(text: string): number[] {
  return piecesOf(text, { hasGaps: true }).flatMap((piece) => (piece.type === "gap" ? piece.at : []));
}

export const gapMark = (at: number): string => `[[${at + 1}]]`;

/** The text with `fill`'s words in each gap. */
export function withGaps(text: string, fill: (at: number) => string): string {
  return text.replace(MARKUP, (whole, _inline, _block, gap) => (gap ? fill(Number(gap) - 1) : whole));
}
