import { type Skipped, UnusableFile } from "@orrery/files";
import { RefusalError } from "@orrery/runtime";
import { inReadersLanguage } from "../../importing/french.ts";

const MAX_SKIPPED_REPORTED = 1000;

export function asSentence(reason: string, language: string): string {
  const worded = inReadersLanguage(reason, language);
  return worded.charAt(0).toUpperCase() + worded.slice(1);
}

export function refuseFile(error: unknown, language: string): never {
  throw error instanceof UnusableFile ? new RefusalError("invalid_file", asSentence(error.message, language)) : error;
}

/** Added after the receipt, since a reason can quote the file. */
export function reportOf(all: readonly Skipped[], language = ""): { skipped: Skipped[]; skippedCount: number } {
  const skipped = all.slice(0, MAX_SKIPPED_REPORTED).map(({ where, why }) => ({
    where: inReadersLanguage(where, language),
    why: inReadersLanguage(why, language),
  }));
  return { skipped, skippedCount: all.length };
}
