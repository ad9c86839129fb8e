import { cellToLocalIj, localIjToCell } from "h3-js";

/** In open sea, where the rows of the grid run east to west, so that a map lies as it was drawn. */
const ORIGIN = "877b22b50ffffff";

export interface DrawnCell {
  readonly cellId: string;
  readonly token: string;
  /** Both counted from 1. */
  readonly row: number;
  readonly nth: number;
}

/**
 * Lays a text map on the H3 grid. Its tokens are all one width and as far apart as they are wide, and each row is
 * shifted by one token from the row above:
 *
 *     a b c
 *      d e
 */
export function readDrawing(drawing: string): DrawnCell[] {
  const origin = cellToLocalIj(ORIGIN, ORIGIN);
  const tokens = drawing
    .replace(/^\s*\n/, "")
    .split("\n")
    .flatMap((line, y) =>
      Array.from(line.matchAll(/\S+/g), (match, nth) => ({ token: match[0], at: match.index, y, nth })),
    );
  const [first] = tokens;
  if (!first) return [];
  const width = first.token.length;
  return tokens.map(({ token, at, y, nth }) => {
    const east = ((at - first.at) / width - y) / 2;
    if (token.length !== width || !Number.isInteger(east)) {
      throw new RangeError(`row ${y + 1}: "${token}" is out of line with the cells around it`);
    }
    const cellId = localIjToCell(ORIGIN, { i: origin.i + east + y, j: origin.j + east });
    return { cellId, token, row: y + 1, nth: nth + 1 };
  });
}
