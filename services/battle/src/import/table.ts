import { Failure } from "@orrery/cli";
import { parse } from "csv-parse/sync";

export const MAX_ROWS = 20_000;
const MAX_TITLE_ROWS = 30;
const DELIMITERS = [",", ";", "\t", "|"];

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

export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();
}

function columnOf(heading: string): Column | undefined {
  const word = folded(heading.slice(0, 100))
    .replace(/\(.*\)/, "")
    .replace(/[^a-z0-9]/g, "");
  return (Object.keys(SPELLINGS) as Column[]).find((column) => SPELLINGS[column].test(word));
}

function rowOf(where: string, pairs: readonly (readonly [Column | undefined, string])[], problem?: string): Row {
  const cells: Row["cells"] = {};
  for (const [column, cell] of pairs) {
    const text = cell
      .replace(/[\u200b\ufeff]/g, "")
      .replace(/\s+/g, " ")
      .trim()
      .normalize("NFC");
    if (column && text) cells[column] = [...(cells[column] ?? []), text];
  }
  return { where, cells, problem };
}

function isHeader(cells: readonly string[]): boolean {
  const columns = cells.map(columnOf);
  return columns.includes("name") && columns.includes("attack");
}

function records(text: string, delimiter: string, to?: number): string[][] {
  return parse(text, { delimiter, to, relax_column_count: true, relax_quotes: true, ltrim: true });
}

function headerIndex(text: string, delimiter: string): number {
  try {
    return records(text, delimiter, MAX_TITLE_ROWS).findIndex(isHeader);
  } catch {
    // Damaged quotes are reported with their line by the full reading, if the header is at least in sight.
    return text.split("\n", MAX_TITLE_ROWS).findIndex((line) => isHeader(line.split(delimiter)));
  }
}

function csvRows(text: string): Row[] {
  const delimiter = DELIMITERS.find((candidate) => headerIndex(text, candidate) >= 0);
  if (!delimiter)
    throw new Failure(
      "The file has no header row with both a name and an attack column, such as: Name, ATK, DEF, Attribute, Type, Star.",
    );
  const all = attempt("CSV", () => records(text, delimiter, MAX_TITLE_ROWS + MAX_ROWS + 2));
  if (all.length > MAX_TITLE_ROWS + MAX_ROWS) throw tooLong();
  const start = all.findIndex(isHeader);
  const columns = (all[start] ?? []).map(columnOf);
  return all.flatMap((cells, index) => {
    if (index <= start || isHeader(cells) || cells.every((cell) => cell.trim() === "")) return [];
    const spills = cells.slice(columns.length).some((cell) => cell.trim() !== "");
    const problem = spills
      ? `It has more cells than the header. Put quotes around a cell that holds "${delimiter}"`
      : undefined;
    return [
      rowOf(
        `row ${index + 1}`,
        cells.map((cell, place) => [columns[place], cell]),
        problem,
      ),
    ];
  });
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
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
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const oneToALine = lines.length > 1 && lines.every((line) => /^\s*\{.*\}\s*$/.test(line));
  const cards = cardsIn(attempt("JSON", () => (oneToALine ? lines.map((line) => JSON.parse(line)) : JSON.parse(text))));
  if (cards.length === 0)
    throw new Failure('The file holds no card with an attack, such as [{"name": "Imp", "atk": 400, "def": 300}].');
  if (cards.length > MAX_ROWS) throw tooLong();
  return cards.map(([key, card], index) => {
    if (!isObject(card)) return rowOf(`card ${index + 1}`, [], "It is not an object");
    return rowOf(`card ${index + 1}`, [...fieldsOf(card), ["name", key && !/^\d+$/.test(key) ? key : ""]]);
  });
}

function tooLong(): Failure {
  return new Failure(`The file has more than ${MAX_ROWS} rows.`);
}

function attempt<Value>(format: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new Failure(`The file is not valid ${format}: ${(error as Error).message}`);
  }
}

/** The contents decide the format, whatever the file is called. */
export function readRows(text: string): Row[] {
  // Code fences and comments become blank lines, so that rows keep their numbers.
  const bare = text.replace(/^(```|\/\/).*$/gm, "");
  return /^\s*(\{|\[\s*[[{\]"\dn])/.test(bare) ? jsonRows(bare) : csvRows(bare);
}
