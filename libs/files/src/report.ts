/** A part of a file that was left out. */
export interface Skipped {
  readonly where: string;
  readonly why: string;
}

/** A file that cannot be used at all. The message goes on from "Cannot import <file>: ". */
export class UnusableFile extends Error {}

const MAX_REASONS_QUOTED = 5;

export function nothingUsable(what: string, skipped: readonly Skipped[]): UnusableFile {
  const reasons = skipped.slice(0, MAX_REASONS_QUOTED).map(({ where, why }) => `\n  ${where}: ${why}`);
  return new UnusableFile(`${what}.${reasons.join("")}`);
}

/** Line breaks and runs of spaces mean nothing in a name or a question. */
export function oneLine(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}
