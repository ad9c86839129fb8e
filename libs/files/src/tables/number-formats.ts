import { format, isDateFormat } from "numfmt";
import type { Archive } from "./archive.ts";

/** A spreadsheet keeps this many digits, and hides the binary noise past them. */
const DIGITS = 15;
const DAYS_FROM_1900_TO_1904 = 1462;
const MAX_PATTERN_LENGTH = 255;
/** The short date follows the reader's computer, which the file does not name. This one can't be misread. */
const SHORT_DATE = "yyyy-mm-dd";

const BUILT_IN: Readonly<Record<string, string>> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  14: SHORT_DATE,
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: `${SHORT_DATE} h:mm`,
  37: "#,##0;(#,##0)",
  38: "#,##0;(#,##0)",
  39: "#,##0.00;(#,##0.00)",
  40: "#,##0.00;(#,##0.00)",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mm:ss.0",
  48: "##0.0E+0",
  ...Object.fromEntries([27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58].map((id) => [id, SHORT_DATE])),
};

export type ShowNumber = (value: number, style: number) => string;

/** Shows each number as its cell's style does: 0.5 may be 50%, 1/2 or 12:00. */
export function readNumberFormats(archive: Archive, path: string, from1904: boolean): ShowNumber {
  const custom = new Map<string | undefined, string | undefined>();
  const ids: string[] = [];
  archive.visit(path, {
    open(name, { numFmtId, formatCode }, parent) {
      if (name === "numFmt" && parent === "numFmts") custom.set(numFmtId, formatCode);
      if (name === "xf" && parent === "cellXfs") ids.push(numFmtId ?? "0");
    },
  });
  return (value, style) => {
    const id = ids[style] ?? "0";
    const pattern = custom.get(id) ?? BUILT_IN[Number(id)] ?? "General";
    const plain = String(Number(value.toPrecision(DIGITS)));
    if (/^(general|@|)$/i.test(pattern) || pattern.length > MAX_PATTERN_LENGTH) return plain;
    try {
      const isCalendar = from1904 && isDateFormat(pattern) && /[dy]|mmm/i.test(pattern);
      return format(pattern, isCalendar ? value + DAYS_FROM_1900_TO_1904 : value).trim() || plain;
    } catch {
      return plain;
    }
  };
}
