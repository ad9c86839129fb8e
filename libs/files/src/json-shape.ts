import { say } from "./phrases.ts";
import { UnusableFile } from "./report.ts";

const MAX_DEPTH = 64;
/** Roughly what a parser takes for each, in bytes. */
const BYTES = { "{": 256, "[": 32, ":": 64, ",": 48 } as Readonly<Record<string, number>>;
/** The largest file, filled with coordinates of five decimals, still fits. */
const MAX_PARSED_BYTES = 256 * 2 ** 20;
const LINE_END = /[\n\r\u2028\u2029]/g;

/** Where a string or a comment that begins here ends. For anything else, here. */
function endOf(text: string, start: number): number {
  const first = text[start];
  if (first === '"' || first === "'") {
    let at = start + 1;
    while (at < text.length && text[at] !== first) at += text[at] === "\\" ? 2 : 1;
    return at;
  }
  if (first !== "/") return start;
  if (text[start + 1] === "*") return text.indexOf("*/", start + 2) + 1 || text.length;
  if (text[start + 1] !== "/") return start;
  LINE_END.lastIndex = start;
  return (LINE_END.exec(text)?.index ?? text.length) - 1;
}

/** Refuses JSON, or JSON5, that would take too much to parse. A parser that runs out of memory ends the whole process. */
export function checkJsonShape(text: string): void {
  let [depth, bytes] = [0, 0];
  for (let at = 0; at < text.length; at = endOf(text, at) + 1) {
    const character = text[at] as string;
    if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth = Math.max(0, depth - 1);
    else if (character !== "," && character !== ":") continue;
    bytes += BYTES[character] ?? 0;
    if (depth > MAX_DEPTH) throw new UnusableFile(say.deepJson(MAX_DEPTH));
    if (bytes > MAX_PARSED_BYTES) throw new UnusableFile(say.denseJson);
  }
}
