import { oneLine } from "@orrery/files";
import type { Row } from "@orrery/files/tables";
import { ColumnRole, SheetLayout, type SheetSample } from "@orrery/protocol/territory/v1/sheet";
import { columnsOf, isHeader } from "../columns.ts";
import { readingsOf } from "../readings.ts";
import { rolesOf } from "./layout.ts";

/** Enough for a title, and for the habits of a column to show. */
const ROWS_STUDIED = 60;
const QUESTIONS_SHOWN = 5;
const MAX_COLUMNS_SHOWN = 40;
const MAX_CELL_SHOWN = 80;

type Cells = readonly string[];

const filledIn = (cells: Cells): number => cells.filter(Boolean).length;
const shareOf = <Item>(items: readonly Item[], holds: (item: Item) => unknown): number =>
  items.filter(holds).length / Math.max(1, items.length);

/** Questions are the longest texts, and often end as questions do. */
function questionColumn(rows: readonly Cells[], columns: readonly number[]): number {
  const weightOf = (column: number): number =>
    rows.reduce(
      (sum, { [column]: cell = "" }) => sum + Math.min(cell.length, 60) + (/[?？؟:]$/.test(cell) ? 100 : 0),
      0,
    );
  return columns.reduce((best, column) => (weightOf(column) > weightOf(best) ? column : best), columns[0] ?? 0);
}

/** Only a suggestion, which the organiser sees with its result. The right answer is suggested only if it names a choice. */
function guess(all: readonly Cells[], width: number): SheetLayout {
  const titles = Math.max(
    0,
    all.findIndex((cells) => filledIn(cells) > 1),
  );
  const used = [...Array(width).keys()].filter((column) => all.slice(titles).some((cells) => cells[column]));
  const question = questionColumn(all.slice(titles), used);
  const hasHeader = all.length > titles + 1 && !/[?？؟:.…_]|(\S+ ){3}/.test(all[titles]?.[question] ?? "");
  const headerRows = titles + Number(hasHeader);
  const rows = all.slice(headerRows);
  // What stands to the left of the question numbers it or sorts it, unless its answers are there.
  const after = used.filter((column) => column > question);
  const others = after.length > 1 ? after : used.filter((column) => column !== question);
  const namesChoice = (column: number, cells: Cells): boolean => {
    const choices = others.filter((other) => other !== column).map((other) => cells[other] ?? "");
    const { text, letter, number } = readingsOf(cells[column] ?? "", choices);
    return (text ?? letter ?? number)?.every((place) => place <= choices.length) ?? false;
  };
  const answer = others.findLast(
    (column) => others.length > 2 && shareOf(rows, (cells) => namesChoice(column, cells)) > 0.8,
  );
  const isLast = answer !== undefined && others.indexOf(answer) >= 2;
  const roleOf = (column: number): ColumnRole => {
    if (column === question) return ColumnRole.QUESTION;
    if (column === answer) return ColumnRole.ANSWER;
    if (!others.includes(column) || (isLast && column > answer)) return ColumnRole.UNSPECIFIED;
    return answer === undefined ? ColumnRole.WRONG : ColumnRole.CHOICE;
  };
  return SheetLayout.create({ headerRows, columns: Array.from({ length: width }, (_, column) => roleOf(column)) });
}

/** The sheet with the most rows, by which a layout is chosen for all. */
export function mainSheet(sheets: readonly (readonly Row[])[]): readonly Row[] {
  return sheets.reduce((main, sheet) => (sheet.length > main.length ? sheet : main), []);
}

export const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);

export function sampleOfSheet(sheet: readonly Row[]): SheetSample {
  const width = Math.min(widthOf(sheet), MAX_COLUMNS_SHOWN);
  const start = sheet
    .slice(0, ROWS_STUDIED)
    .map(({ cells }) => Array.from({ length: width }, (_, at) => (cells[at] ?? "").slice(0, 500)));
  const headerAt = start.findIndex((cells) => isHeader(cells));
  const headed = columnsOf(start[headerAt] ?? []);
  const layout = headed
    ? SheetLayout.create({ headerRows: headerAt + 1, columns: rolesOf(headed, width) })
    : guess(
        start.map((cells) => cells.map(oneLine)),
        width,
      );
  const rows = start.slice(0, layout.headerRows + QUESTIONS_SHOWN).map((cells) => ({
    cells: cells.map((cell) =>
      oneLine(cell)
        .replace(/\p{Cc}/gu, "")
        .slice(0, MAX_CELL_SHOWN)
        .toWellFormed(),
    ),
  }));
  return { rows, layout, isGuess: !headed };
}
