import { type GivenFile, isWorkbook, looksLikeJson, textOf, UnusableFile } from "@orrery/files";
import { readCsv, readWorkbook, rowProblem, type Table, unreadColumns } from "@orrery/files/tables";
import type { Phrase } from "@orrery/rules";
import { jsonRows } from "./json-rows.ts";
import { say } from "./phrases.ts";
import { columnOf, type Row, type Rows, rowOf } from "./rows.ts";

const sentence = ({ en }: Phrase): string => en.charAt(0).toUpperCase() + en.slice(1);

function isHeader(cells: readonly string[]): boolean {
  const columns = cells.map(columnOf);
  return columns.includes("name") && columns.includes("attack");
}

function tableRows({ header, rows }: Table): Row[] {
  const columns = header.map(columnOf);
  return rows.map((row) => {
    const problem = rowProblem(row, (place) => columns[place] !== undefined);
    const pairs = row.cells.map((cell, place) => [columns[place], cell] as const);
    return rowOf(row.where.en, pairs, problem && sentence(problem));
  });
}

function rowsOf(tables: readonly Table[]): Rows {
  if (tables.length === 0) throw new UnusableFile(say.noHeader);
  const notes = tables.flatMap((table) => [
    ...table.notes,
    ...unreadColumns(table, (place) => columnOf(table.header[place] ?? "") !== undefined),
  ]);
  return { rows: tables.flatMap(tableRows), notes };
}

/** The contents decide the format, whatever the file is called. A sheet that is passed over comes as one bad row. */
export function readRows(file: GivenFile): Rows {
  if (isWorkbook(file.bytes)) {
    const { tables, skipped } = readWorkbook(file.bytes, isHeader);
    const { rows, notes } = rowsOf(tables);
    return { rows: [...rows, ...skipped.map(({ where, why }) => rowOf(where.en, [], sentence(why)))], notes };
  }
  const text = textOf(file, say.advice);
  return looksLikeJson(text) ? jsonRows(text) : rowsOf(readCsv(text, isHeader));
}
