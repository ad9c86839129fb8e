import { workbook } from "@orrery/files/testing";
import { expect, test } from "vitest";
import { notationNamed, roleNames, rolesNamed } from "../../../commands/column-names.ts";
import { sheetIn } from "../../quiz-file.ts";
import { outcome } from "../reading.fixtures.ts";

const sheetOf = (contents) => sheetIn({ name: "", bytes: Buffer.from(contents) });
const chosen = (contents, names, headerRows = 0, more = {}) =>
  outcome(contents, "", { columns: rolesNamed(names), headerRows, ...more });
const ROME = "Capital? Oslo | *Rome | Bern";

test.for([
  ["Frage;Eins;Zwei;Drei;Lösung\nCapital?;Oslo;Rome;Bern;B", "question,choice,choice,choice,answer", 1],
  [
    "sep=;\nKlasse 5\n\nNr;Frage;X;Y;Z;Gut\n1;Capital?;Oslo;Rome;Bern;2",
    "skip,question,choice,choice,choice,answer",
    2,
  ],
  ["B,Oslo,Rome,Bern,Capital?", "answer,choice,choice,choice,question", 0],
  ["Capital?\tOslo\tRome\tBern\tRome\t20", "question,choice,choice,choice,answer,skip", 0],
  [workbook([{ rows: [["Capital?", "Oslo", "Rome", "Bern", "B"]] }]), "question,choice,choice,choice,answer", 0],
])(
  "a sheet with unknown headings, or none, is refused with a guess that reads it (%#)",
  async ([contents, names, rows]) => {
    await expect(outcome(contents)).rejects.toThrow("no header row");
    const { layout, isGuess } = sheetOf(contents);
    expect([String(roleNames(layout.columns)), layout.headerRows, isGuess]).toEqual([names, rows, true]);
    expect(await outcome(contents, "", layout)).toEqual([ROME]);
  },
);

test("a right answer that names no choice is never guessed", async () => {
  const list = "Capital?,Rome,Oslo,Bern\nSea?,Red,Tan";
  const { layout, rows } = sheetOf(list);
  expect(rows[1].cells).toEqual(["Sea?", "Red", "Tan", ""]);
  await expect(outcome(list, "", layout)).rejects.toThrow("say which column has the right answer");
  expect(await chosen(list, "question,answer,wrong,wrong")).toEqual([
    "Capital? Bern | Oslo | *Rome",
    "Sea? *Red | Tan",
  ]);
});

test("decimal commas are not taken for the delimiter, and a stray comma shifts no key", async () => {
  expect(await chosen("Half?;0,5;0,2\nThird?;0,3;0,6", "question,answer,wrong")).toEqual([
    "Half? 0,2 | *0,5",
    "Third? *0,3 | 0,6",
  ]);
  const [, , skipped] = await chosen("Sea?,Red,Tan\nSky?,Blue,Tan\nPray, tell?,Yes,No", "question,answer,wrong");
  expect(skipped).toMatch(/^row 3: .*Put quotes/);
});

test.for([
  ["text", "1 + 1? 3 | 4 | 5 | *2"],
  ["number", "1 + 1? 3 | *4 | 5 | 2"],
  ["index", "1 + 1? 3 | 4 | *5 | 2"],
])("an answer that may be a text or a place is read as its %s once the organiser says so", async ([name, line]) => {
  const sheet = "Question,A,B,C,D,Correct\n1 + 1?,3,4,5,2,2";
  await expect(outcome(sheet)).rejects.toThrow("may be a choice's text or its place");
  expect(await outcome(sheet, "", { notation: notationNamed(name) })).toEqual([line]);
});

test("known headings give the layout to start from, and still order their choices", async () => {
  const sheet = "Solution,C,B,A,Prompt,Kapitel\nA,Bern,Oslo,Rome,Capital?,Cities";
  expect(String(roleNames(sheetOf(sheet).layout.columns))).toBe("answer,choice,choice,choice,question,skip");
  expect(await chosen(sheet, "answer,choice,choice,choice,question,topic", 1)).toEqual([
    "Capital? *Rome | Oslo | Bern",
  ]);
});

test("several right choices can all be asked for", async () => {
  const lines = await chosen("Cold?;Oslo|Rome|Bern;A,C\nSea?;Red|Tan;A", "question,choices,answer", 0, {
    selectAll: true,
  });
  expect(lines).toEqual(["Cold? all: *Oslo | Rome | *Bern", "Sea? *Red | Tan"]);
});

test("a layout is applied only to the sheets that have the same header", async () => {
  const header = ["Frage", "Gut", "Schlecht"];
  const book = workbook([
    { name: "One", rows: [["Title"], header, ["Sea?", "Red", "Tan"]] },
    { name: "Two", rows: [header, ["Sky?", "Blue", "Tan"], header, ["Sun?", "Gold", "Tan"]] },
    { name: "Three", rows: [header.toReversed(), ["Tan", "Green", "Grass?"]] },
  ]);
  expect(await chosen(book, "question,answer,wrong", 1)).toEqual([
    "Sea? *Red | Tan",
    "Sky? *Blue | Tan",
    "Sun? *Gold | Tan",
    'from sheet "Three", row 1: its columns are not those that were chosen',
  ]);
});

test("what is not a sheet has no columns to choose", () => {
  expect(["Sea, pray?{=Red ~Tan}", "Dear colleagues,\nhello", "[1, 2]", ""].map(sheetOf)).toEqual(
    Array(4).fill(undefined),
  );
});
