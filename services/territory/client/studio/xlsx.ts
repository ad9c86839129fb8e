import type { Cell, CellValue, WriteSheet } from "hucre";
import { writeXlsx } from "hucre/xlsx";
import type { CsvValue } from "./csv.ts";

const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const [NARROWEST, WIDEST, DATE_WIDTH] = [12, 50, 17];
const HEADING = { font: { bold: true }, alignment: { wrapText: true, vertical: "top" } } as const;

type Rows = readonly (readonly CsvValue[])[];

/** In the format, `_x0041_` stands for an A. XML forbids U+FFFE and U+FFFF, which the writer lets through. */
const escaped = (text: string): string =>
  text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_").replace(/[\ufffe\uffff]/g, "\ufffd");

/** A spreadsheet's dates have no zone, so they are written as this device's clock showed them. */
function cellValueOf(value: CsvValue): CellValue {
  if (value instanceof Date) return new Date(value.getTime() - value.getTimezoneOffset() * 60_000);
  return typeof value === "string" ? escaped(value) || null : value;
}

function detailsOf(value: CsvValue, isHeading: boolean): Partial<Cell> | undefined {
  if (value instanceof Date) return { style: { numFmt: "yyyy-mm-dd hh:mm" } };
  // As a plain value, "#N/A" would be written as the error.
  const text =
    typeof value === "string" && value.startsWith("#") ? { richText: [{ text: escaped(value) }] } : undefined;
  return isHeading ? { ...text, style: HEADING } : text;
}

function sheetOf(name: string, rows: Rows): WriteSheet {
  const cells = new Map<string, Partial<Cell>>();
  const widths = (rows[0] ?? []).map(() => NARROWEST);
  for (const [row, values] of rows.entries()) {
    for (const [column, value] of values.entries()) {
      const details = detailsOf(value, row === 0);
      if (details) cells.set(`${row},${column}`, { value: cellValueOf(value), ...details });
      // A heading wraps onto three lines.
      const width = value instanceof Date ? DATE_WIDTH : String(value).length / (row === 0 ? 3 : 1) + 2;
      widths[column] = Math.min(WIDEST, Math.max(widths[column] ?? 0, Math.ceil(width)));
    }
  }
  const columns = widths.map((width) => ({ width }));
  return { name, cells, columns, rows: rows.map((row) => row.map(cellValueOf)), freezePane: { rows: 1, columns: 1 } };
}

/** A sheet for each table, whose first row is its headings. Text stays text, so it needs no apostrophe and never runs. */
export async function toXlsx(tables: Readonly<Record<string, Rows>>): Promise<Blob> {
  const file = await writeXlsx({ sheets: Object.entries(tables).map(([name, rows]) => sheetOf(name, rows)) });
  return new Blob([file.slice()], { type: XLSX_TYPE });
}
