import { counted, Failure } from "@orrery/cli";
import { type Skipped, UnusableFile } from "../importing/report.ts";

export const MAX_FILE_BYTES = 32 * 2 ** 20;
const MAX_SKIPPED_SHOWN = 50;

/** Names the file in front of whatever is wrong with it. */
export function fromFile<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof UnusableFile ? new Failure(`Cannot import ${file}: ${error.message}`) : error;
  }
}

export function withSkipped(summary: string, skipped: readonly Skipped[]): string {
  if (skipped.length === 0) return summary;
  const shown = skipped.slice(0, MAX_SKIPPED_SHOWN).map(({ where, why }) => `  ${where}: ${why}`);
  const more = skipped.length > shown.length ? ["  ... --json lists them all."] : [];
  return [summary, `Skipped ${counted(skipped.length, "item")}:`, ...shown, ...more].join("\n");
}
