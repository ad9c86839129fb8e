export { readCsv } from "./csv.ts";
export { type IsHeader, MAX_ROWS, type Row, rowProblem, type Table, tooManyRows, unreadColumns } from "./table.ts";
export { readWorkbook } from "./workbook.ts";
