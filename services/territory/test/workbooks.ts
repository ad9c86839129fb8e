import { readXlsx } from "hucre/xlsx";

/** By sheet: a record for each row, by its headings. A number is a number, text is a string, and a blank is null. */
export async function recordsIn(workbook: Uint8Array): Promise<Record<string, Record<string, unknown>[]>> {
  const { sheets } = await readXlsx(workbook);
  return Object.fromEntries(
    sheets.map(({ name, rows: [headings, ...rows] }) => [
      name,
      rows.map((row) => Object.fromEntries(headings.map((heading, at) => [heading, row[at] ?? null]))),
    ]),
  );
}
