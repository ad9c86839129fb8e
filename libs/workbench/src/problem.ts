import { existsSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { seedLine } from "./seed-line.ts";
import type { Problem } from "./snapshot.ts";

const PLACE = /([^\s()[\]"'`]+\.(?:tsx?|jsx?|proto|json|css)):(\d+)?/g;
const LINES_AROUND = 2;

interface Thrown {
  readonly message?: string;
  readonly stack?: string;
  readonly cause?: unknown;
  /** Vite's, for a file that it cannot compile. */
  readonly id?: string;
  readonly loc?: { readonly file?: string; readonly line: number };
  readonly errors?: readonly unknown[];
}

function causesOf(error: unknown): Thrown[] {
  if (typeof error !== "object" || error === null) return [];
  const { cause, errors } = error as Thrown;
  return [error, ...causesOf(cause ?? errors?.[0])];
}

/** Compilers name a place in their message, and a throw in its stack. */
function placesIn({ message = "", stack = "", id, loc }: Thrown, home: string): { file: string; line?: number }[] {
  // Without `home`, which may hold a space.
  const text = stripVTControlCharacters(`${message}\n${stack}`)
    .replaceAll("file://", "")
    .replaceAll(`${encodeURI(home)}/`, "")
    .replaceAll(`${home}/`, "");
  const named = [...text.matchAll(PLACE)].map(([, file = "", line]) => ({
    file: resolve(home, file),
    line: Number(line) || undefined,
  }));
  const compiled = (loc?.file ?? id)?.split("?")[0];
  return compiled && loc ? [{ file: compiled, line: loc.line }, ...named] : named;
}

function excerptOf(source: string, around: number): Problem["excerpt"] {
  return source
    .split("\n")
    .map((text, at) => ({ line: at + 1, text }))
    .filter(({ line }) => Math.abs(line - around) <= LINES_AROUND);
}

/** Places an error in the first file of `folders` that it names. */
export function problemOf(error: unknown, home: string, folders: readonly string[]): Problem {
  const causes = causesOf(error);
  const said = stripVTControlCharacters(causes[0]?.message ?? String(error)).replaceAll(`${home}/`, "");
  const place = causes
    .reverse()
    .flatMap((cause) => placesIn(cause, home))
    .find(({ file }) => folders.some((folder) => file.startsWith(`${folder}/`)) && existsSync(file));
  if (!place) return { message: said };
  const [file, text] = [relative(home, place.file), readFileSync(place.file, "utf8")];
  const line = place.line ?? (file.endsWith(".json") ? seedLine(text, said) : undefined);
  // The place is shown apart, and a compiler's drawing of the line would repeat the excerpt.
  const message = said
    .replace(new RegExp(`^(Transform failed with.*|${RegExp.escape(file)}[:\\d]*)\\s*`), "")
    .replace(/\s*╭─[\s\S]*/, "");
  return { message, file, ...(line && { line, excerpt: excerptOf(text, line) }) };
}
