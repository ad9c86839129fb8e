import { table } from "../harness/table.ts";
import { TARGET_MS } from "./recovery.ts";
import type { Report } from "./soak.ts";

const MAX_FINDINGS_SHOWN = 50;

export function describeReport(report: Report & { seed: string; seconds: number }): string {
  const { seed, seconds, confirmed, faults, lost, duplicated, violations, rewards, recoveries, memory } = report;
  const flatness = (flat) => (flat === null ? "too short to tell" : flat ? "yes" : "NO");
  return [
    table(["Fault", "Times"], Object.entries(report.faultsByKind)),
    table(["Command", "Confirmed"], Object.entries(report.confirmedByMethod)),
    table(["Game", "Matches"], Object.entries(report.matches)),
    table(
      ["Play resumed after", "Of", "Times", "Median ms", "Worst ms", `Over ${TARGET_MS} ms`],
      recoveries.map(Object.values),
    ),
    table(
      ["Process", "Lives", "Longest, in s", "MB in each sixth of it", "Flat"],
      memory.map((row) => [row.process, row.lives, row.seconds, row.megabytes.join(" "), flatness(row.flat)]),
    ),
    ...Object.values(report.findings).flatMap((found) => found.slice(0, MAX_FINDINGS_SHOWN)),
    `Seed ${seed}, ${seconds} s: ${confirmed} commands confirmed and ${rewards} rewards promised under ${faults} faults. ` +
      `${lost} lost, ${duplicated} duplicated, ${violations} violations.`,
  ].join("\n\n");
}
