import type { Skipped } from "@orrery/files";
import type { Row } from "@orrery/files/tables";
import type { SheetLayout } from "@orrery/protocol/territory/v1/sheet";
import type { Contents } from "../bank.ts";
import { say } from "../phrases.ts";
import { contentsOfTables } from "../table.ts";
import { columnsFrom, settledBy } from "./layout.ts";
import { mainSheet, widthOf } from "./sample.ts";

const wordsOf = (cells: readonly string[] = []): string => cells.join("\n").trimEnd();

/** Reads each sheet that looks like the one whose layout was chosen: with its header, or else as wide. */
export function contentsOfSheets(sheets: readonly (readonly Row[])[], layout: SheetLayout): Contents {
  const main = mainSheet(sheets);
  const header = main[layout.headerRows - 1]?.cells;
  const columns = columnsFrom(layout, header ?? []);
  const isHeader = ({ cells }: Row): boolean => header !== undefined && wordsOf(cells) === wordsOf(header);
  const width = Math.max(layout.columns.length, header?.length ?? 0);
  const skipped: Skipped[] = [];
  const tables = sheets.flatMap((sheet) => {
    const start = sheet === main || !header ? layout.headerRows : sheet.findIndex(isHeader) + 1;
    if (header ? start === 0 : widthOf(sheet) !== widthOf(main)) {
      if (sheet[0]) skipped.push({ where: say.from(sheet[0].where), why: say.otherColumns });
      return [];
    }
    const rows = sheet
      .slice(start)
      .filter((row) => !isHeader(row))
      .map((row) => (header && widthOf([row]) > width ? { ...row, problem: say.pastColumns } : row));
    return { header: header ?? [], rows, notes: [] };
  });
  return { ...contentsOfTables(tables, settledBy(layout), columns), skipped };
}
