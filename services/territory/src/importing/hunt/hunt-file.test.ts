import { Chart } from "@orrery/protocol/territory/v1/content";
import { HuntFile } from "@orrery/protocol/territory/v1/hunt_file";
import { expect, test } from "vitest";
import { sampleQuestions } from "../../../test/trip.ts";
import { readOutlineFile } from "../outline-file.ts";
import { outlineFileOf, readHuntFile, writeHuntFile } from "./hunt-file.ts";

const fileOf = (content: string | Uint8Array) => ({ name: "hunt.json", bytes: Buffer.from(content) });
const SQUARE = '{"type":"Polygon","coordinates":[[[6,46],[6.05,46],[6.05,46.05],[6,46.05],[6,46]]]}';
const chart = Chart.fromPartial(readOutlineFile(fileOf(SQUARE), 8).chart);
const typed = {
  text: { original: "Élan?" },
  kind: { $case: "typed", value: { answers: [{ text: { original: "Oui" } }] } },
} as const;
const hunt = HuntFile.fromPartial({
  format: "orrery-hunt",
  version: 1,
  title: { name: { original: "Écully" } },
  chart,
  questions: [...sampleQuestions(2), typed],
  plan: { cells: [{ cellId: chart.startCellIds[0], questionIndexes: [2] }] },
});
const text = Buffer.from(writeHuntFile(hunt)).toString();

test("a hunt reads back as it was written, also once an editor has saved it again", () => {
  expect(readHuntFile(fileOf(text))).toEqual(hunt);
  const indented = JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n");
  expect(readHuntFile(fileOf(Buffer.from(`\ufeff${indented}`, "utf16le")))).toEqual(hunt);
});

test("an imported map can be covered again from its own outline", () => {
  expect(readOutlineFile(fileOf(outlineFileOf(chart)), 8).chart.cells).toEqual(chart.cells);
});

test.each([
  ["not a hunt that the studio exported", (file) => delete file.format],
  ["does not say which version", (file) => delete file.version],
  ["version 2 of the format, and this server reads up to 1", (file) => Object.assign(file, { version: 2, novelty: 1 })],
  ['"pupils" is unknown', (file) => Object.assign(file, { pupils: [] })],
  ["it is damaged", (file) => Object.assign(file, { questions: "many" })],
  ["The world's name is blank", (file) => delete file.title],
  ["question 2 cannot be asked", (file) => delete file.questions[1].correctChoices],
  ["question 4 repeats question 1", (file) => file.questions.push(file.questions[0])],
  ["its settings cannot be kept", (file) => file.questions.pop()],
  ["is not an H3 cell", (file) => Object.assign(file.chart.cells[0], { cellId: "here" })],
  ["not finite", (file) => Object.assign(file.chart.bounds, { west: "NaN" })],
  ["cannot be stored", (file) => Object.assign(file.plan, { startCellIds: ["\0"] })],
  ["its assignment", (file) => Object.assign(file, { assignment: { goal: 3 } })],
  [
    "a picture that it does not hold",
    (file) => Object.assign(file.questions[0].text, { picture: { hash: "a".repeat(64) } }),
  ],
  ["more than 2,000 pictures", (file) => Object.assign(file, { pictures: Array(2001).fill({}) })],
])("a file is refused with: %s", (reason, spoil) => {
  const file = JSON.parse(text);
  spoil(file);
  expect(() => readHuntFile(fileOf(JSON.stringify(file)))).toThrow(reason);
});

test.each([
  ["Question,Correct\nWhy?,True", "not a hunt"],
  [text.slice(0, -40), "JSON"],
])("what is not a whole hunt is refused: %#", (content, reason) => {
  expect(() => readHuntFile(fileOf(content))).toThrow(reason);
});
