export type CsvValue = string | number | Date;

/** It tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";
const WHOLE_NUMBER = /^(0|-?[1-9]\d{0,10})$/;
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/**
 * A spreadsheet that expects the other separator starts a cell after each one, and each line break, even inside our
 * quotes. A signed number is left alone unless a call or a link could follow it.
 */
const HIDDEN_FORMULA = /([,;\r\n])(?=["\s]*(?:[=@]|[+-](?:\D|.*[(|!])))/gs;
/** Excel would turn 1/2 into a date, 007 into 7, 3.10 into 3.1 and 1e3 into 1000. */
const FIGURES = /^\s*[.,]?\d[\d\s/:.,eE+-]*$/;

/** An apostrophe keeps as text what a spreadsheet would run or rewrite. */
function asText(text: string): string {
  return !WHOLE_NUMBER.test(text) && (FORMULA.test(text) || FIGURES.test(text)) ? `'${text}` : text;
}

function localTime(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace("T", " ");
}

function field(value: CsvValue, decimalSign: string): string {
  if (typeof value === "number") return String(value).replace(".", decimalSign);
  if (value instanceof Date) return localTime(value);
  const text = asText(value).replace(HIDDEN_FORMULA, "$1'");
  return `"${text.replaceAll('"', '""')}"`;
}

/** Where decimals are written with a comma, Excel expects semicolons between columns. */
export function toCsv(rows: readonly (readonly CsvValue[])[], locale: string): string {
  const [separator, decimalSign] = (0.5).toLocaleString(locale).includes(",") ? [";", ","] : [",", "."];
  return `${BYTE_ORDER_MARK}${rows.map((row) => `${row.map((value) => field(value, decimalSign)).join(separator)}\r\n`).join("")}`;
}
