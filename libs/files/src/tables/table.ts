import type { Phrase } from "@orrery/rules";
import { type Note, unread } from "../notes.ts";
import { oneLine, quoted, UnusableFile } from "../report.ts";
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
  readonly notes: Note[];
}

/** `above` is the header that the cells would otherwise stand under. */
export type IsHeader = (cells: readonly string[], above?: readonly string[]) => boolean;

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

/** The columns that hold something and are not read. */
export function unreadColumns({ header, rows }: Table, isRead: (column: number) => boolean): Note[] {
  const filled = new Set<number>();
  for (const { cells } of rows) for (const [column, cell] of cells.entries()) if (cell !== "") filled.add(column);
  return [...filled]
    .filter((column) => !isRead(column))
    .sort((one, other) => one - other)
    .map((column) => unread(say.column(header[column] ? quoted(header[column]) : String(column + 1))));
}

/** Each header starts a table, so lists pasted one under another may differ in their columns. */
export function tablesIn(rows: readonly Row[], isHeader: IsHeader): Table[] {
  const tables: Table[] = [];
  for (const [index, row] of rows.entries()) {
    const last = tables.at(-1);
    if (!last && index > MAX_TITLE_ROWS) break;
    if (!isHeader(row.cells, last?.header)) {
      last?.rows.push(row);
      continue;
    }
    const titles = last ? [] : rows.slice(0, index).filter(({ cells }) => !/^sep=/i.test(cells[0] ?? ""));
    const notes = titles.map(({ where }) => ({ where, why: say.aboveHeader }));
    if (last && String(last.header) !== String(row.cells)) notes.push({ where: row.where, why: say.newHeader });
    tables.push({ header: row.cells, rows: [], notes });
  }
  return tables;
}
