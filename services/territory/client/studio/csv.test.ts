import { expect, test } from "vitest";
import { toCsv } from "./csv.ts";

test("a file opens in Excel with its accents, in columns, wherever the reader lives", () => {
  const rows = [['Zoë "Z"; or, not', 3, new Date(2030, 0, 2, 9, 5)]];
  expect(toCsv(rows, "en-GB")).toBe('\ufeff"Zoë ""Z""; or, not",3,2030-01-02 09:05:00\r\n');
  expect(toCsv(rows, "fr-FR")).toBe('\ufeff"Zoë ""Z""; or, not";3;2030-01-02 09:05:00\r\n');
  expect([toCsv([[3.14]], "en-GB"), toCsv([[3.14]], "fr-FR")]).toEqual(["\ufeff3.14\r\n", "\ufeff3,14\r\n"]);
});

test.for([
  "=1+1",
  "+1",
  "-A1",
  "@SUM(A1)",
  " =1",
  "\t=1",
  "＝1",
  "1/2",
  "007",
  "3.10",
  "1e3",
  "10:30",
  "123456789012345678",
])("%j stays text in a spreadsheet", (typed) => {
  expect(toCsv([[typed]], "en")).toBe(`\ufeff"'${typed}"\r\n`);
});

test.for([
  ["Bob;=A1", "Bob;'=A1"],
  ["Bob;-1+SUM(A1)", "Bob;'-1+SUM(A1)"],
  ["Bob,+1+Sheet2!A1", "Bob,'+1+Sheet2!A1"],
  ["Why?\n=A1", "Why?\n'=A1"],
])("%j stays text in a spreadsheet that splits on the other separator", ([typed, written]) => {
  expect(toCsv([[typed]], "en")).toBe(`\ufeff"${written}"\r\n`);
});

test.for(["1789", "-5", "0", "Ada", "2 wheels", "(3, -4)", ""])("%j is written as it is", (typed) => {
  expect(toCsv([[typed]], "en")).toBe(`\ufeff"${typed}"\r\n`);
});
