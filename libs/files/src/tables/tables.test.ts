import * as fc from "fast-check";
import { expect, test } from "vitest";
import { inLanguage, UnusableFile } from "../report.ts";
import { workbook, workbookParts, zipped } from "../testing/workbook.ts";
import { readCsv, readWorkbook, rowProblem } from "./index.ts";

const isHeader = (cells) => cells[0] === "Name" && cells.length > 1;
const HEADER = ["Name", "Note"];
const shown = (tables) =>
  tables.flatMap(({ rows }) =>
    rows.map((row) => [row.where.en, rowProblem(row, () => true)?.en ?? row.cells.join("¦")]),
  );
const fromCsv = (text) => shown(readCsv(text, isHeader));
const fromBook = (bytes) => shown(readWorkbook(bytes, isHeader).tables);

test.for([
  ["Name,Note\nAda,a;b", "row 2", "Ada¦a;b"],
  ["My list, 2nd term\n;\nName;Note\n\nAda;a,b\nName;Note", "row 5", "Ada¦a,b"],
  ["sep=^\nName^Note\nAda^a,b", "row 3", "Ada¦a,b"],
  ['"Name"\t"Note\n(optional)"\n\t"a\nb"', "row 2", "¦a\nb"],
  ['Name, Note\n"Ada" , "a, b" ', "row 2", "Ada¦a, b"],
  ['Name,Note\n"Emma" by Austen,6" tall', "row 2", '"Emma" by Austen¦6" tall'],
  [`Name,Note\n="007",'=1+1`, "row 2", "007¦=1+1"],
  ["Name,Note\nAda,b,,", "row 2", "Ada¦b¦¦"],
  ["Name,Note\nAda, the first,", "row 2", expect.stringContaining("more cells")],
  ['Name,Note\n"Ada,a\nBo,"b, c"', "row 2", expect.stringContaining("runs into the rows below")],
])("CSV: %j", ([text, where, cells]) => {
  expect(fromCsv(text)).toEqual([[where, cells]]);
});

test("CSV: a quote that never closes is refused with its row", () => {
  expect(() => fromCsv('Name,Note\nAda,a\n\n"Bo,b\n\nCy,c')).toThrow("a quote in row 4 is never closed");
});

const styled = (style, value) => ({ attributes: `s="${style}"`, xml: `<v>${value}</v>` });
const raised = '<r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>-3</t></r><r><t> m</t></r>';

test.for([
  [0.1 + 0.2, "0.3"],
  [299_792_458_000, "299792458000"],
  [false, "FALSE"],
  [styled(1, 0.5), "50%"],
  [styled(2, 25_404), "1969-07-20"],
  [styled(3, 25_404), "20/07/1969"],
  [styled(4, 0.75), "3/4"],
  [styled(5, 25_404), "20 juillet 1969"],
  [{ attributes: 't="d"', xml: "<v>1969-07-20T00:00:00Z</v>" }, "1969-07-20"],
  [{ xml: "<f>6*7</f><v>42</v>" }, "42"],
  [{ attributes: 't="str"', xml: "<f>A1</f><v>a_x000D_b</v>" }, "a\nb"],
  [{ attributes: 't="inlineStr"', xml: `<is>${raised}<rPh><t>guide</t></rPh></is>` }, "10⁻³ m"],
])("xlsx: the cell %j reads as it is shown", ([cell, text]) => {
  const formats = [9, 14, "dd/mm/yyyy", 12, "[$-40C]d mmmm yyyy"];
  expect(fromBook(workbook([{ rows: [HEADER, ["Ada", cell]] }], formats))).toEqual([["row 2", `Ada¦${text}`]]);
});

test("xlsx: dates may count from 1904", () => {
  const parts = workbookParts([{ rows: [HEADER, [styled(1, 0)]] }], [14]);
  parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace("<workbookPr/>", '<workbookPr date1904="1"/>');
  expect(fromBook(zipped(parts))).toEqual([["row 2", "1904-01-01"]]);
});

test("xlsx: an error, or a formula with no result, is a fault of its row", () => {
  const rows = [HEADER, [{ attributes: 't="e"', xml: "<v>#DIV/0!</v>" }], ["Ada", { xml: "<f>6*7</f><v/>" }]];
  expect(fromBook(workbook([{ rows }]))).toEqual([
    ["row 2", "a cell shows the error #DIV/0!"],
    ["row 3", expect.stringContaining("no saved result")],
  ]);
});

test("xlsx: every visible sheet is read, and a cell merged downwards counts in each row", () => {
  const { tables, skipped } = readWorkbook(
    workbook([
      { name: "Read me", rows: [["Fill in the next sheet"]] },
      { name: "5B", rows: [["Title"], HEADER, ["Ada", "a"], [null, "b"]], merged: ["A3:A4"] },
      { name: "Old", rows: [HEADER, ["Bo"]], hidden: true },
      { rows: [] },
    ]),
    isHeader,
  );
  expect(shown(tables)).toEqual([
    ['sheet "5B", row 3', "Ada¦a"],
    ['sheet "5B", row 4', "Ada¦b"],
  ]);
  expect(inLanguage(skipped, "en")).toEqual([
    { where: 'sheet "Read me"', why: "it has no header row" },
    { where: 'sheet "Old"', why: "it is hidden" },
  ]);
});

test("xlsx: a part is refused when it says that it is huge, and when it outgrows what it says", () => {
  const declaring = (size) => {
    const bytes = workbook([{ rows: [HEADER, ["Ada"]] }]);
    const sizeInDirectory = bytes.lastIndexOf("xl/worksheets/sheet1.xml") - 22;
    bytes.writeUInt32LE(size, sizeInDirectory);
    return bytes;
  };
  expect(() => fromBook(declaring(2 ** 30))).toThrow("too large once unpacked");
  expect(() => fromBook(declaring(10))).toThrow("damaged");
});

test("xlsx: one long string cannot be repeated without end", () => {
  const copy = { attributes: 't="s"', xml: "<v>0</v>" };
  const rows = [["x".repeat(1_000_000)], ...Array(40).fill([copy])];
  expect(() => fromBook(workbook([{ rows }]))).toThrow("too large once unpacked");
});

test("xlsx: any damage to a part's XML gives tables or a reason", async () => {
  const parts = workbookParts([{ rows: [HEADER, ["Ada", styled(1, 3), true]], merged: ["A2:A9"] }], ["0.0"]);
  const noise = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom("99999999999", "-1", "1e999", "../", "&x;"));
  const property = fc.property(
    fc.constantFrom(...Object.keys(parts)),
    fc.nat(),
    fc.nat(3),
    noise,
    (path, at, cut, text) => {
      const [xml, start] = [parts[path], at % parts[path].length];
      try {
        const rows = fromBook(zipped({ ...parts, [path]: xml.slice(0, start) + text + xml.slice(start + cut) }));
        expect(rows.length).toBeLessThanOrEqual(3);
      } catch (error) {
        if (!(error instanceof UnusableFile)) throw error;
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 200 });
});
