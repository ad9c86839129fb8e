import type { Language, Phrase } from "@orrery/rules";
import { say } from "./phrases.ts";

/** A part of a file that was left out. */
export interface Skipped {
  readonly where: Phrase;
  readonly why: Phrase;
}

export function inLanguage(parts: readonly Skipped[], language: Language): { where: string; why: string }[] {
  return parts.map(({ where, why }) => ({ where: where[language], why: why[language] }));
}

/** A file that cannot be used at all. The message goes on from "Cannot import <file>: ". */
export class UnusableFile extends Error {
  readonly reason: Phrase;

  constructor(reason: Phrase) {
    super(reason.en);
    this.reason = reason;
  }
}

const MAX_REASONS_QUOTED = 5;

export function nothingUsable(what: Phrase, skipped: readonly Skipped[]): UnusableFile {
  const first = skipped.slice(0, MAX_REASONS_QUOTED);
  return new UnusableFile(first.reduce((start, { where, why }) => say.withReason(start, where, why), what));
}

/** Line breaks and runs of spaces mean nothing in a name or a question. */
export function oneLine(text: string): string {
  return text
    .replace(/[\u200b\u00ad\u2060\ufeff]/g, "")
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .trim();
}

const MAX_QUOTED_CHARACTERS = 60;

/** A piece of the file, short enough for a message. */
export function quoted(text: string): string {
  const line = oneLine(text.slice(0, MAX_QUOTED_CHARACTERS * 4)).replace(/\p{Cc}/gu, "");
  const shown = line.length > MAX_QUOTED_CHARACTERS ? `${line.slice(0, MAX_QUOTED_CHARACTERS)}…` : line;
  return `"${shown.toWellFormed()}"`;
}
