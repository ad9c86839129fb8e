import { UnusableFile } from "../report.ts";
import { say } from "./phrases.ts";

const MAX_DEPTH = 64;
/** Each takes about a kilobyte once parsed. A watch that logs every second writes this many in seven hours. */
const MAX_NODES = 250_000;
const ENDINGS = [
  ["<![CDATA[", "]]>"],
  ["<!--", "-->"],
  ["<?", "?>"],
] as const;
/** A tag's name or an attribute's value, or else its end. */
const PIECE = /([\w.-]{1,40}):|"[^"]*"|'[^']*'|\/?>/g;

/**
 * Refuses XML that would take too much to parse, since a parser that runs out of memory ends the whole process.
 * Gives the namespace prefixes that it uses.
 */
export function checkXmlShape(text: string): Set<string> {
  const prefixes = new Set<string>();
  let [depth, nodes] = [0, 0];
  const count = (): void => {
    if (++nodes > MAX_NODES) throw new UnusableFile(say.dense(MAX_NODES));
  };
  const endOfTag = (start: number): number => {
    PIECE.lastIndex = start;
    for (let piece = PIECE.exec(text); piece; piece = PIECE.exec(text)) {
      if (piece[0] === ">") depth++;
      if (piece[0].endsWith(">")) return PIECE.lastIndex;
      if (!piece[1] || !prefixes.has(piece[1])) count();
      if (piece[1]) prefixes.add(piece[1]);
    }
    return -1;
  };
  for (let at = text.indexOf("<"); at >= 0; ) {
    if (text.startsWith("<!ENTITY", at)) throw new UnusableFile(say.entities);
    const ending = ENDINGS.find(([start]) => text.startsWith(start, at))?.[1];
    const isClosing = text[at + 1] === "/";
    if (isClosing) depth = Math.max(0, depth - 1);
    else count();
    const closer = ending ?? (isClosing ? ">" : undefined);
    const end = closer ? text.indexOf(closer, at) : text[at + 1] === "!" ? at + 1 : endOfTag(at);
    if (end < 0) throw new UnusableFile(say.cutShort);
    if (depth > MAX_DEPTH) throw new UnusableFile(say.deep(MAX_DEPTH));
    at = text.indexOf("<", end);
  }
  return prefixes;
}
