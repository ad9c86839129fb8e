export { hasCsvHeader, readCsv, readCsvRows } from "./csv.ts";
export { type IsHeader, MAX_ROWS, type Row, rowProblem, type Table, tooManyRows, unreadColumns } from "./table.ts";
export { readSheets, readWorkbook } from "./workbook.ts";
