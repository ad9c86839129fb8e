import { counted } from "@orrery/cli";
import type { Skipped } from "@orrery/files";

const MAX_SKIPPED_SHOWN = 50;

export function withSkipped(summary: string, skipped: readonly Skipped[]): string {
  if (skipped.length === 0) return summary;
  const shown = skipped.slice(0, MAX_SKIPPED_SHOWN).map(({ where, why }) => `  ${where.en}: ${why.en}`);
  const more = skipped.length > shown.length ? ["  ... --json lists them all."] : [];
  return [summary, `Skipped ${counted(skipped.length, "item")}:`, ...shown, ...more].join("\n");
}
