import { table } from "../harness/table.ts";
import type { Result, Row } from "./bench.ts";
import type { Machine } from "./machine.ts";
import type { Options } from "./options.ts";

export interface Report {
  readonly options: Options;
  readonly machine: Machine;
  readonly results: readonly Result[];
  /** Why each measure that has no result failed. */
  readonly failures: Readonly<Record<string, string>>;
}

export const count = (value: number): string => Math.round(value).toLocaleString("en");

/** What counts as no slower and no larger. */
const MAX_RATIO = 1.2;

export function ratioRow(measure: string, large: number, small: number, unit: string): Row {
  const figure = `${(large / small).toFixed(2)}× (${large} ${unit} against ${small})`;
  return { measure, figure, target: `within ${MAX_RATIO}×`, isMet: large / small <= MAX_RATIO };
}

/** A cost here, beside the other checkout's if there is one. `most` is the largest share of that which is on target. */
export function shareRow(measure: string, here: number, other: number | undefined, unit: string, most?: number): Row {
  const figure = `${here.toLocaleString("en")} ${unit}`;
  if (!other) return { measure, figure };
  const verdict = most && { target: `at most ${most.toFixed(2)}×`, isMet: here <= most * other };
  return { measure, figure: `${figure}; ${(here / other).toFixed(2)}× of ${other.toLocaleString("en")}`, ...verdict };
}

/** A rate beside another, if there is one. `least` is the multiple of that which is on target. */
export function timesRow(measure: string, rate: number, other: number | undefined, least?: number): Row {
  if (other === undefined) return { measure, figure: count(rate) };
  if (other === 0) return { measure, figure: `${count(rate)}, against 0` };
  const verdict = least && { target: `${least}×`, isMet: rate >= least * other };
  return { measure, figure: `${count(rate)}; ${(rate / other).toFixed(2)}× of ${count(other)}`, ...verdict };
}

/** A smaller run says nothing about a target. */
function rowsOf({ results, options }: Report) {
  const rows = results.flatMap((result) => result.rows);
  return options.size === 100 ? rows : rows.map(({ isMet: _, ...row }) => row);
}

export function asJson(report: Report): string {
  const { options, machine, results, failures } = report;
  const { seconds, runs, size, checkout } = options;
  const figures = Object.assign({}, ...results.map((result) => result.figures));
  return JSON.stringify({
    ...figures,
    rows: rowsOf(report),
    failures,
    seconds,
    runs,
    size,
    checkout: checkout?.folder,
    ...machine,
  });
}

export function asMarkdown(report: Report): string {
  const { options, machine, failures } = report;
  const { hardware, versions } = machine;
  const verdict = (isMet) => (isMet === undefined ? "" : isMet ? "yes" : "NO");
  return [
    table(
      ["Measure", "Figure", "Target", "Met"],
      rowsOf(report).map(({ measure, figure, target = "", isMet }) => [measure, figure, target, verdict(isMet)]),
    ),
    ...Object.entries(failures).map(([name, why]) => `The measure ${name} failed: ${why}`),
    `Runs: ${options.runs}, of ${options.seconds} s where timed, at ${options.size}% of the full size. ` +
      (options.checkout ? `The other checkout is ${options.checkout.folder}. ` : "") +
      `${hardware.processor}, ${hardware.cores} cores, ${hardware.memoryGigabytes} GB, ${hardware.system}. ` +
      `Node ${versions.node}, PostgreSQL ${versions.postgres}, NATS ${versions.nats}.`,
  ].join("\n\n");
}
