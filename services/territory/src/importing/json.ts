import { UnusableFile } from "./report.ts";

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

export function parseJson(text: string, format: string): unknown {
  const start = text.trimStart();
  if (start === "") throw new UnusableFile("it is empty.");
  if (start.startsWith("<")) throw new UnusableFile(`it is XML or a web page, not ${format}.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const values = parseLines(text);
    if (values) return values;
    if (!/^[[{]/.test(start)) throw new UnusableFile(`it is not ${format}, which begins with { or [.`);
    throw new UnusableFile(`its JSON is damaged: ${(error as Error).message}.`);
  }
}
