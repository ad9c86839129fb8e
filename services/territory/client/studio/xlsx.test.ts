import { readWorkbook } from "@orrery/files/tables";
import { expect, test } from "vitest";
import { recordsIn } from "../../test/workbooks.ts";
import { toXlsx } from "./xlsx.ts";

const TEXTS = ["3.14", "007", "1/2", "=1+1", "+33 6 12", "@ada", "#N/A", "TRUE", "<b>&amp;", "_x0041_", "Zoë\n李"];
const written = async (rows) => new Uint8Array(await (await toXlsx({ Marks: [["Value"], ...rows] })).arrayBuffer());
const shownIn = (bytes) => readWorkbook(bytes, (cells) => cells[0] === "Value").tables[0].rows;

test("numbers are numbers and text is text, with no apostrophe", async () => {
  const values = [3.14, 0, -2, ...TEXTS];
  const bytes = await written(values.map((value) => [value]));
  expect((await recordsIn(bytes)).Marks.map(({ Value }) => Value)).toEqual(values);
  // Orrery's own reader would report a formula or an error.
  expect(shownIn(bytes).map(({ cells, faults }) => (faults?.size ? faults : cells[0]))).toEqual(values.map(String));
});

test("a time is written as the device's clock showed it", async () => {
  expect(shownIn(await written([[new Date(2027, 2, 4, 9, 5)]]))[0].cells).toEqual(["2027-03-04 09:05"]);
});

test("a character that XML forbids does not spoil the class's workbook", async () => {
  expect((await recordsIn(await written([["a\uffffb\ufffe"]]))).Marks).toEqual([{ Value: "a\ufffdb\ufffd" }]);
});
