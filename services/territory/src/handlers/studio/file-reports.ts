import { inLanguage, type Skipped, UnusableFile } from "@orrery/files";
import type { SkippedPart } from "@orrery/protocol/territory/v1/studio";
import type { Language, Phrase } from "@orrery/rules";
import { RefusalError } from "@orrery/runtime";

const MAX_SKIPPED_REPORTED = 1000;

const languageOf = (tag: string): Language => (/^fr\b/i.test(tag) ? "fr" : "en");

export function asSentence(reason: Phrase | undefined, language: string): string {
  const worded = reason?.[languageOf(language)] ?? "";
  return worded.charAt(0).toUpperCase() + worded.slice(1);
}

export function refusal(code: string, reason: Phrase, language: string): RefusalError {
  return new RefusalError(code, asSentence(reason, language));
}

export function refuseFile(error: unknown, language: string): never {
  throw error instanceof UnusableFile ? refusal("invalid_file", error.reason, language) : error;
}

interface Report<Part> {
  readonly skipped: Part[];
  readonly notes: Part[];
}

export const NO_REPORT = { skipped: [], skippedCount: 0, notes: [] };

/** Added after the receipt, since a reason can quote the file. */
export function reportOf(
  { skipped = [], notes = [] }: Partial<Report<Skipped>>,
  tag: string,
): Report<SkippedPart> & { skippedCount: number } {
  const language = languageOf(tag);
  const listed = inLanguage(skipped.slice(0, MAX_SKIPPED_REPORTED), language);
  return { skipped: listed, skippedCount: skipped.length, notes: inLanguage(notes, language) };
}
