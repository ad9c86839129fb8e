import type { Phrase } from "@orrery/rules";
import { CsvError, type InfoRecord, parse } from "csv-parse/sync";
import { UnusableFile } from "../report.ts";
import { likeliestDelimiter } from "./delimiter.ts";
import { say } from "./phrases.ts";
import {
  type IsHeader,
  isBlank,
  MAX_COLUMNS,
  MAX_ROWS,
  MAX_TITLE_ROWS,
  type Row,
  type Table,
  tablesIn,
  tooManyRows,
} from "./table.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const SNIFFED_CHARACTERS = 200_000;
const SPREADSHEET_ERROR = /^#(REF!|DIV\/0!|N\/A|NAME\?|NOM\?|VALUE!|VALEUR!|NUM!|NOMBRE!|NULL!|ERROR!|#{4,})$/;
/** Spreadsheets save every row that was ever formatted, up to this one. */
const LAST_ROW = 2 ** 20;

interface Line {
  readonly number: number;
  readonly cells: string[];
  readonly raw: string;
  /** A stray quote ran on into the rows below. */
  readonly ranOn: boolean;
}

/** Exports guard a cell against being taken for a number or a formula, as `="007"` or `'=1+1`. */
function unguarded(cell: string): string {
  return cell.trim().replace(/^="([+-]?\d[\d\s.,/:-]*)"$|^'(?=[=+@-][^']*$)/, "$1");
}

function parseLines(text: string, delimiter: string, lenient: boolean): Line[] {
  const lines: Line[] = [];
  const keep = (parsed: unknown, { records, empty_lines }: InfoRecord): null => {
    const number = records + empty_lines;
    // The types leave out that `raw` wraps each record.
    const { record, raw } = parsed as { record: string[]; raw: string };
    if (number > LAST_ROW || lines.length > MAX_ROWS + MAX_TITLE_ROWS) throw tooManyRows();
    const ranOn = lenient && record.some((cell) => cell.startsWith('"') && cell.includes("\n") && !raw.includes('"""'));
    const isRule = record.length > 1 && record.every((cell) => /^(:?-{3,}:? *)?$/.test(cell));
    if (!isBlank(record) && !isRule) lines.push({ number, raw, ranOn, cells: record.map(unguarded) });
    return null;
  };
  const quotes = lenient ? { relax_quotes: true, ltrim: true } : { trim: true };
  const limits = { skip_empty_lines: true, relax_column_count: true, ignore_last_delimiters: MAX_COLUMNS };
  try {
    parse(text, { delimiter, record_delimiter: "\n", raw: true, ...quotes, ...limits, on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // By hand, people write a quote in a cell without doubling it.
    if (!lenient) return parseLines(text, delimiter, true);
    const row = Number(error.records) + Number(error.empty_lines) + 1;
    throw new UnusableFile(say.openQuote(String(row)));
  }
  return lines;
}

function hasHeader(start: string, delimiter: string, isHeader: IsHeader): boolean {
  const lines = start.split("\n").filter((line) => /[^\s,;|"]/.test(line));
  const head = lines.slice(0, MAX_TITLE_ROWS + 1);
  const naive = head.map((line) => line.split(delimiter, MAX_COLUMNS).map((cell) => cell.replaceAll('"', "").trim()));
  if (naive.some((cells) => isHeader(cells))) return true;
  // A heading may hold a line break. The added quote closes a cell that was cut short.
  const options = { delimiter, relax_column_count: true, relax_quotes: true, skip_records_with_error: true };
  return parse(`${head.join("\n")}\n"`, options).some((cells) => isHeader(cells.slice(0, MAX_COLUMNS)));
}

function breaksInProse(raw: string, model: string, delimiter: string): boolean {
  const inProse = (line: string): boolean =>
    /\S[,;] +[^\s,;]/.test(line.replace(/"[^"]*"/g, "x").replaceAll(delimiter === "," ? ";" : ",", ""));
  return ",;".includes(delimiter) && inProse(raw) && !inProse(model);
}

/** Cells have slid to the right when some lie past the header, or when a row is too long and breaks mid-sentence. */
function spills({ cells, raw }: Line, header: Line, delimiter: string): boolean {
  if (cells.length <= header.cells.length) return false;
  return !isBlank(cells.slice(header.cells.length, MAX_COLUMNS - 1)) || breaksInProse(raw, header.raw, delimiter);
}

/** A row with several kinds of error is a question about them. */
function faultsIn(cells: readonly string[]): Map<number, Phrase> | undefined {
  const errors = [...cells.entries()].filter(([, cell]) => SPREADSHEET_ERROR.test(cell));
  if (new Set(errors.map(([, cell]) => cell)).size !== 1) return undefined;
  return new Map(errors.map(([column, cell]) => [column, say.errorCell(cell)]));
}

function delimitersOf(text: string): string[] {
  const declared = /^\s*"?sep=(.)/i.exec(text)?.[1];
  return declared && declared !== '"' ? [declared, ...DELIMITERS] : DELIMITERS;
}

function headedDelimiter(text: string, isHeader: IsHeader): string | undefined {
  const start = text.slice(0, SNIFFED_CHARACTERS);
  return delimitersOf(text).find((candidate) => hasHeader(start, candidate, isHeader));
}

export function hasCsvHeader(text: string, isHeader: IsHeader): boolean {
  return headedDelimiter(text, isHeader) !== undefined;
}

function rowOf(line: Line, delimiter: string, isSpilt: boolean | undefined): Row {
  const shown = delimiter === "\t" ? say.tab : `"${delimiter}"`;
  const problem = line.ranOn ? say.runsOn : isSpilt ? say.spills(shown) : undefined;
  return { where: say.row(String(line.number)), cells: line.cells, problem, faults: faultsIn(line.cells) };
}

/** Every row, with no header to go by. None come back from a text that is not in columns. */
export function readCsvRows(text: string): Row[] {
  const { delimiter, width } = likeliestDelimiter(text.slice(0, SNIFFED_CHARACTERS), delimitersOf(text)) ?? {};
  if (!delimiter) return [];
  const lines = parseLines(text, delimiter, false).filter(({ raw }) => !/^\s*"?sep=/i.test(raw));
  const usual = lines.find(({ cells }) => cells.length === width);
  const isSpilt = ({ cells, raw }: Line): boolean | undefined =>
    usual && cells.length > usual.cells.length && breaksInProse(raw, usual.raw, delimiter);
  return lines.map((line) => rowOf(line, delimiter, isSpilt(line)));
}

/** No table comes back from a text that has no header, which may then be in another format. */
export function readCsv(text: string, isHeader: IsHeader): Table[] {
  const delimiter = headedDelimiter(text, isHeader);
  if (delimiter === undefined) return [];
  let header: Line | undefined;
  const rows = parseLines(text, delimiter, false).map((line): Row => {
    if (isHeader(line.cells, header?.cells)) header = line;
    return rowOf(line, delimiter, header && spills(line, header, delimiter));
  });
  return tablesIn(rows, isHeader);
}
