import {
  folded,
  type GivenFile,
  isObject,
  isWorkbook,
  looksLikeJson,
  oneLine,
  parseJson,
  textOf,
  UnusableFile,
} from "@orrery/files";
import { MAX_ROWS, readCsv, readWorkbook, rowProblem, type Table, tooManyRows } from "@orrery/files/tables";
import type { Phrase } from "@orrery/rules";
import { say } from "./phrases.ts";

const SPELLINGS = {
  name: /^(card|monster|english)?(name|title)(en)?$|^(card|monster|nom|carte)$/,
  attack: /^(base)?(atk|att|atq|attack|attaque|power)(points?|pts|value|power)?$/,
  health: /^(base|max)?(health|hp|life|hitpoints|toughness|pv|vie)(points?|pts)?$/,
  defence: /^(base)?(def|defen[cs]e)(points?|pts|value|power)?$/,
  attribute: /^(card|monster)?(attribute?|attr|element)$/,
  type: /^(card|monster|sub|frame)?(types?|race|tribe|tribu|kind|category|species)$/,
  star: /^(guardian|primary|secondary)?(stars?|astres?|alignment|gs)(gardiens?)?[ab12]?$|^(staralignment|guardian[ab12]?)$/,
  cost: /^(mana|manacost|cost|cout)$/,
};
export type Column = keyof typeof SPELLINGS;

export interface Row {
  readonly where: string;
  /** The cells that are not empty. Several columns can feed one field, as two stars do. */
  readonly cells: Partial<Record<Column, string[]>>;
  readonly problem?: string | undefined;
}

const sentence = ({ en }: Phrase): string => en.charAt(0).toUpperCase() + en.slice(1);

function columnOf(heading: string): Column | undefined {
  const word = folded(heading.slice(0, 100))
    .replace(/\(.*\)/, "")
    .replace(/[^a-z0-9]/g, "");
  return (Object.keys(SPELLINGS) as Column[]).find((column) => SPELLINGS[column].test(word));
}

function rowOf(where: string, pairs: readonly (readonly [Column | undefined, string])[], problem?: string): Row {
  const cells: Row["cells"] = {};
  for (const [column, cell] of pairs) {
    const text = column ? oneLine(cell) : "";
    if (column && text) cells[column] = [...(cells[column] ?? []), text];
  }
  return { where, cells, problem };
}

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

/** A card's fields, with those of an inner object such as `stats`, and a name given by language. */
function fieldsOf(card: Record<string, unknown>, nested = false): [Column | undefined, string][] {
  return Object.entries(card).flatMap(([heading, value]): [Column | undefined, string][] => {
    const column = columnOf(heading);
    if (isObject(value) && !column) return nested ? [] : fieldsOf(value, true).filter(([inner]) => inner !== "name");
    const values = isObject(value) ? [value.en ?? value.name ?? Object.values(value)[0]] : [value].flat();
    return values.flatMap((item) =>
      typeof item === "string" || typeof item === "number" ? [[column, String(item)]] : [],
    );
  });
}

function looksLikeCard(value: unknown): boolean {
  return isObject(value) && fieldsOf(value).some(([column]) => column === "attack");
}

/** The cards of a list, of an object keyed by id or name, or of a wrapper around either. */
function cardsIn(value: unknown, depth = 0): [string | undefined, unknown][] {
  if (Array.isArray(value)) return value.some(looksLikeCard) ? value.map((card) => [undefined, card]) : [];
  if (!isObject(value) || depth > 3) return [];
  if (Object.keys(value).some((heading) => columnOf(heading) === "attack")) return [[undefined, value]];
  const members = Object.values(value);
  const keyed = members.some(
    (member) => isObject(member) && Object.keys(member).some((heading) => columnOf(heading) === "attack"),
  );
  return keyed ? Object.entries(value) : members.flatMap((member) => cardsIn(member, depth + 1));
}

function jsonRows(text: string): Row[] {
  const cards = cardsIn(parseJson(text, "JSON"));
  if (cards.length === 0) throw new UnusableFile(say.noCard);
  if (cards.length > MAX_ROWS) throw tooManyRows();
  return cards.map(([key, card], index) => {
    if (!isObject(card)) return rowOf(`card ${index + 1}`, [], "It is not an object");
    return rowOf(`card ${index + 1}`, [...fieldsOf(card), ["name", key && !/^\d+$/.test(key) ? key : ""]]);
  });
}

function rowsOf(tables: readonly Table[]): Row[] {
  if (tables.length > 0) return tables.flatMap(tableRows);
  throw new UnusableFile(say.noHeader);
}

/** The contents decide the format, whatever the file is called. A sheet that is passed over comes as one bad row. */
export function readRows(file: GivenFile): Row[] {
  if (isWorkbook(file.bytes)) {
    const { tables, skipped } = readWorkbook(file.bytes, isHeader);
    return [...rowsOf(tables), ...skipped.map(({ where, why }) => rowOf(where.en, [], sentence(why)))];
  }
  const text = textOf(file, say.advice);
  return looksLikeJson(text) ? jsonRows(text) : rowsOf(readCsv(text, isHeader));
}
