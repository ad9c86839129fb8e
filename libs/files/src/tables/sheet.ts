import type { Phrase } from "@orrery/rules";
import { type Archive, type Attributes, damaged, tooLarge } from "./archive.ts";
import type { ShowNumber } from "./number-formats.ts";
import { say } from "./phrases.ts";
import { RichText, unescaped } from "./rich-text.ts";
import { isBlank, MAX_COLUMNS, MAX_ROWS, MAX_TITLE_ROWS, tooManyRows } from "./table.ts";

/** One long shared string can fill any number of cells, so their text is counted as well as the file's. */
const MAX_CHARACTERS = 32_000_000;
const MAX_MERGED_ROWS = 1_000_000;
const TOO_WIDE = say.tooWide(MAX_COLUMNS);

export interface Book {
  readonly archive: Archive;
  readonly strings: readonly string[];
  readonly showNumber: ShowNumber;
  /** Over all sheets. */
  readonly spent: { rows: number; characters: number; mergedRows: number };
}

export interface SheetRow {
  readonly cells: string[];
  readonly faults: Map<number, Phrase>;
}

interface Cell {
  readonly attributes: Attributes;
  value?: string;
  hasFormula?: boolean;
}

function placeOf(reference: string | undefined): { column: number; row: number } | undefined {
  const [, letters, row] = /^\$?([A-Z]{1,3})\$?(\d+)$/.exec(reference?.toUpperCase() ?? "") ?? [];
  if (!letters) return undefined;
  return {
    column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
    row: Number(row),
  };
}

function shown({ attributes: { t: type, s: style }, value = "" }: Cell, inline: string, book: Book): string {
  if (type === "inlineStr") return inline || unescaped(value);
  if (value.trim() === "") return "";
  if (type === "b") return /^(1|true)$/i.test(value.trim()) ? "TRUE" : "FALSE";
  if (type === "d") return value.replace(/T00:00(:00(\.0+)?)?Z?$/, "");
  if (type === "s") {
    const text = book.strings[Number(value)];
    if (text === undefined) throw damaged();
    return text;
  }
  const isNumber = (type ?? "n") === "n" && Number.isFinite(Number(value));
  return isNumber ? book.showNumber(Number(value), Number(style ?? 0)) : unescaped(value);
}

function faultOf({ attributes, value, hasFormula }: Cell, text: string): Phrase | undefined {
  if (attributes.t === "e") return say.errorCell(text.slice(0, 20));
  const isUncomputed = hasFormula && text === "" && (value === undefined || attributes.t !== "str");
  return isUncomputed ? say.uncomputed : undefined;
}

/** The rows that hold something, by number. `note` is told of what else the sheet holds. A cell merged down several rows counts in each. */
export function readSheet(path: string, book: Book, note: (why: Phrase) => void): Map<number, SheetRow> {
  const { archive, spent } = book;
  const rows = new Map<number, SheetRow>();
  const inline = new RichText();
  let place = { row: 0, column: -1 };
  let cell: Cell | undefined;

  const put = (number: number, column: number, text: string, fault?: Phrase): void => {
    spent.characters += text.length + 1;
    if (spent.characters > MAX_CHARACTERS) throw tooLarge();
    if (!fault && isBlank([text])) return;
    if (column >= MAX_COLUMNS) {
      note(TOO_WIDE);
      return;
    }
    if (!rows.has(number) && ++spent.rows > MAX_ROWS + MAX_TITLE_ROWS) throw tooManyRows();
    const row: SheetRow = rows.get(number) ?? { cells: [], faults: new Map() };
    while (row.cells.length < column) row.cells.push("");
    row.cells[column] = text;
    if (fault) row.faults.set(column, fault);
    rows.set(number, row);
  };
  const merge = (range = ""): void => {
    const [top, bottom] = range.split(":").map(placeOf);
    const text = top && rows.get(top.row)?.cells[top.column];
    if (!top || !bottom || !text) return;
    for (let number = top.row + 1; number <= bottom.row && ++spent.mergedRows < MAX_MERGED_ROWS; number++) {
      if (rows.has(number)) put(number, top.column, text);
    }
  };

  const found = archive.visit(path, {
    open(name, attributes) {
      inline.open(name, attributes);
      if (name === "row") place = { row: Number(attributes.r) || place.row + 1, column: -1 };
      else if (name === "mergeCell") merge(attributes.ref);
      else if (name === "drawing" || name === "legacyDrawing") note(say.drawings);
      else if (name === "f" && cell) cell.hasFormula = true;
      else if (name === "v" && cell) cell.value = "";
      else if (name === "c") {
        place = placeOf(attributes.r) ?? { row: place.row, column: place.column + 1 };
        cell = { attributes };
      }
    },
    text(text, name) {
      if (cell && name === "v") cell.value += text;
      else if (cell) inline.text(text, name);
    },
    close(name) {
      inline.close(name);
      if (name !== "c" || !cell) return;
      const text = shown(cell, inline.take(), book);
      put(place.row, place.column, text, faultOf(cell, text));
      cell = undefined;
    },
  });
  if (!found) throw damaged();
  return rows;
}
