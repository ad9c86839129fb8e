import JSON5 from "json5";
import { checkJsonShape } from "./json-shape.ts";
import { say } from "./phrases.ts";
import { UnusableFile } from "./report.ts";

const SNIFFED_CHARACTERS = 8000;
/** The lenient parser takes some thirty bytes for each character of a string. */
const MAX_LENIENT_MIB = 8;

export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** JSON Lines and GeoJSON sequences hold one value on each line. */
function parseLines(text: string): unknown[] | undefined {
  const lines = text.replaceAll("\u001e", "").split("\n");
  try {
    return lines.filter((line) => line.trim() !== "").map((line) => JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** A file edited by hand may have comments and trailing commas, or the fence of the page it was copied from. */
function parseLeniently(text: string, format: string): unknown {
  if (text.length > MAX_LENIENT_MIB * 2 ** 20) throw new UnusableFile(say.largeDamagedJson(MAX_LENIENT_MIB));
  const unfenced = text
    .trimEnd()
    .replace(/^(\s*)```\w*/, "$1")
    .replace(/```$/, "");
  try {
    return JSON5.parse(unfenced);
  } catch (error) {
    if (!/^\s*[[{/]/.test(unfenced)) throw new UnusableFile(say.notJson(format));
    const { message, lineNumber, columnNumber } = error as Error & { lineNumber: number; columnNumber: number };
    const fault = message.replace(/^JSON5: | at \d+:\d+$/g, "");
    throw new UnusableFile(say.damagedJson(fault, String(lineNumber), String(columnNumber)));
  }
}

export function parseJson(text: string, format: string): unknown {
  const start = text.trimStart();
  if (start === "") throw new UnusableFile(say.empty);
  if (start.startsWith("<")) throw new UnusableFile(say.markupNotJson(format));
  checkJsonShape(text);
  try {
    return JSON.parse(text);
  } catch {
    return parseLines(text) ?? parseLeniently(text, format);
  }
}

/** Whether a text begins as JSON does, after any comments. GIFT may begin with a brace too. */
export function looksLikeJson(text: string): boolean {
  const start = text
    .slice(0, SNIFFED_CHARACTERS)
    .replace(/^[ \t]*\/\/.*$|\/\*[^*]*(\*(?!\/)[^*]*)*\*\//gm, "")
    .replaceAll("\u001e", "")
    .trimStart();
  return /^(\{\s*(["'}]|\w+\s*:|$)|\[\s*([[{\]"]|\d+\s*,|null|$))/.test(start);
}
