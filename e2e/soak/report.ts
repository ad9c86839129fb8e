import { table } from "../harness/table.ts";
import { TARGET_MS } from "./recovery.ts";
import type { Report } from "./soak.ts";

const MAX_FINDINGS_SHOWN = 50;

export function describeReport(report: Report & { seed: string; seconds: number }): string {
  const { seed, seconds, confirmed, faults, lost, duplicated, violations, rewards, recoveries, memory } = report;
  const { unreceived, achievements, upgrade, leftOut, refusedWrites, restartsAfterRewinds } = report;
  const flatness = (flat) => (flat === null ? "too short to tell" : flat ? "yes" : "NO");
  return [
    table(["Fault", "Times"], Object.entries(report.faultsByKind)),
    table(["Command", "Confirmed"], Object.entries(report.confirmedByMethod)),
    table(["Table", "Matches"], Object.entries(report.matches)),
    table(
      ["Play resumed after", "Of", "Times", "Median ms", "Worst ms", `Over ${TARGET_MS} ms`],
      recoveries.map(Object.values),
    ),
    table(
      ["Process", "Lives", "Longest, in s", "MB in each sixth of it", "Flat"],
      memory.map((row) => [row.process, row.lives, row.seconds, row.megabytes.join(" "), flatness(row.flat)]),
    ),
    ...Object.values(report.findings).flatMap((found) => found.slice(0, MAX_FINDINGS_SHOWN)),
    ...leftOut.map((kind) => `The fault "${kind}" was left out: this machine does not allow it.`),
    upgrade
      ? `Upgraded ${upgrade.replicas} replicas, with ${upgrade.confirmedBefore} commands before and ${upgrade.confirmedDuring} during.`
      : "No upgrade was run: that takes --from.",
    `A full disk refused ${refusedWrites} writes. Promoted standbys had never received ${unreceived} confirmed commands, ` +
      `which are counted apart. ${restartsAfterRewinds} replicas stopped for a database that may have gone back.`,
    `Seed ${seed}, ${seconds} s: ${confirmed} commands confirmed and ${rewards} rewards paid, ${achievements} of them ` +
      `achievements, under ${faults} faults. ` +
      `${lost} lost, ${duplicated} duplicated, ${violations} violations.`,
  ].join("\n\n");
}
