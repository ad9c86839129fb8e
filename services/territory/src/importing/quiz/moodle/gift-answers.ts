import { loss } from "../note-phrases.ts";
import { say } from "../phrases.ts";
import type { Format } from "./formats.ts";
import { writtenIn } from "./gift-text.ts";
import type { Graded } from "./keys.ts";
import { LeftOut } from "./left-out.ts";
import type { Passages } from "./passages.ts";

const WEIGHT = /^\s*%(-?\d+(?:[.,]\d+)?)%/;
/** An = with a number, a bracket or a lone letter against it, unless that letter is a word among words. */
const IN_EQUATION = /(?:[\d)]|(?<![\p{L}'’])(?![aI]=\p{L}{2})\p{L})=|[^\s~]=[-\d(]/u;

/** With one answer on each line, an = further along a line is a sign in its words, unless it is spaced as a mark is. */
function byLines(body: string): string[] | undefined {
  const lines = body.split(/\n(?=[=~])/);
  const hasKey = lines.some((line) => /^(=|~\s*%[1-9])/.test(line));
  const isCrowded = lines.some((line) => /.~|[^\S\n]=[^\s=]/s.test(line));
  return lines.length > 1 && hasKey && !isCrowded && /^[=~]/.test(body) ? lines : undefined;
}

/** As in Moodle, each = and ~ starts an answer. Where they are not all spaced alike, some = is part of an answer. */
function bySigns(body: string, passages: Passages): string[] {
  const pieces = body.split(/(?=[=~])/).filter((piece, at) => at > 0 || piece.trim() !== "");
  if (body.split("=").length <= 2) return pieces;
  const spacedBefore = pieces.slice(0, -1).map((piece) => /\s$/.test(piece));
  const spacedAfter = pieces.filter((piece) => /^[=~]/.test(piece)).map((piece) => /^.\s/.test(piece));
  const isGlued = pieces.slice(1).some((piece, at) => piece.startsWith("=") && !spacedBefore[at]);
  const isUneven = (spaces: boolean[]): boolean => new Set(spaces).size > 1;
  const hasEquation = /\S = (?!->)\S/.test(body) && isUneven(spacedAfter);
  const isNumbers = /^[\d\s=%.,:#+-]*$/.test(body);
  if (hasEquation || (isGlued && !isNumbers && (isUneven(spacedBefore) || IN_EQUATION.test(body)))) {
    throw new LeftOut(say.bareEquals);
  }
  if (body.includes("~") && !/=\s*%/.test(body)) passages.losses.push(loss.severalEquals);
  return pieces;
}

/** Each with the sign that starts it, if it has one. */
export function piecesIn(body: string, passages: Passages): string[] {
  return byLines(body) ?? bySigns(body, passages);
}

/** An answer with no sign is a wrong one among choices, and otherwise the right one. */
export function answersIn(body: string, format: Format, passages: Passages): Graded[] {
  const pieces = piecesIn(body, passages);
  return pieces.map((piece) => {
    const rest = piece.replace(/^[=~]/, "");
    const weight = WEIGHT.exec(rest)?.[1]?.replace(",", ".");
    const isRight = piece.startsWith("=") || (!piece.startsWith("~") && !body.includes("~"));
    const words = rest.replace(WEIGHT, "").trim();
    // A note or a language, as in C#, and not an answer with empty feedback.
    const isSharp = /\b[A-G]#$/.test(words) && !weight;
    const cut = isSharp ? -1 : words.indexOf("#");
    const feedback = cut < 0 ? undefined : writtenIn(words.slice(cut + 1), format);
    const credit = Number(weight ?? (isRight ? 100 : 0));
    return { ...writtenIn(cut < 0 ? words : words.slice(0, cut), format), credit, feedback };
  });
}
