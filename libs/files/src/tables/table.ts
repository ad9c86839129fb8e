import type { Phrase } from "@orrery/rules";
import { oneLine, UnusableFile } from "../report.ts";
import { say } from "./phrases.ts";

/** Rows that hold something, in the whole file. */
export const MAX_ROWS = 20_000;
export const MAX_COLUMNS = 256;
/** Rows that hold something and may stand above a header. */
export const MAX_TITLE_ROWS = 50;

export interface Row {
  readonly where: Phrase;
  /** As the spreadsheet shows them. Line breaks are kept. */
  readonly cells: readonly string[];
  /** Why no cell of the row can be trusted. */
  readonly problem?: Phrase | undefined;
  /** Why one cell has no value, by column. */
  readonly faults?: ReadonlyMap<number, Phrase> | undefined;
}

export interface Table {
  readonly header: readonly string[];
  readonly rows: Row[];
}

export type IsHeader = (cells: readonly string[]) => boolean;

export function tooManyRows(): UnusableFile {
  return new UnusableFile(say.tooManyRows(MAX_ROWS));
}

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell === "" || oneLine(cell) === "");
}

/** Why a row cannot be used. A fault in a column that nobody reads does no harm. */
export function rowProblem({ problem, faults }: Row, isRead: (column: number) => boolean): Phrase | undefined {
  return problem ?? [...(faults ?? [])].find(([column]) => isRead(column))?.[1];
}

/** Each header starts a table, so lists pasted one under another may differ in their columns. Titles are dropped. */
export function tablesIn(rows: readonly Row[], isHeader: IsHeader): Table[] {
  const tables: Table[] = [];
  for (const [index, row] of rows.entries()) {
    if (tables.length === 0 && index > MAX_TITLE_ROWS) break;
    if (isHeader(row.cells)) tables.push({ header: row.cells, rows: [] });
    else tables.at(-1)?.rows.push(row);
  }
  return tables;
}
