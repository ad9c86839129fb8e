import { counted, notesInWords } from "@orrery/cli";
import type { Note, Skipped } from "@orrery/files";

const MAX_SKIPPED_SHOWN = 50;

export function withSkipped(told: readonly string[], skipped: readonly Skipped[], notes: readonly Note[]): string {
  const summary = [...told, ...notesInWords(notes)].join("\n");
  if (skipped.length === 0) return summary;
  const shown = skipped.slice(0, MAX_SKIPPED_SHOWN).map(({ where, why }) => `  ${where.en}: ${why.en}`);
  const more = skipped.length > shown.length ? ["  ... --json lists them all."] : [];
  return [summary, `Skipped ${counted(skipped.length, "item")}:`, ...shown, ...more].join("\n");
}
