import { inLanguage } from "@orrery/files";
import { workbookParts, zipped } from "@orrery/files/testing";
import { expect, test } from "vitest";
import { readOutlineFile } from "./outline-file.ts";
import { outcome } from "./quiz/reading.fixtures.ts";
import { readQuizFile } from "./quiz-file.ts";

const notesOn = async (contents, read = readQuizFile) =>
  inLanguage((await read({ name: "", bytes: Buffer.from(contents) })).notes, "en").map(
    ({ where, why }) => `${where}: ${why}`,
  );
const TABLE = "Question,A,B,Correct\nSea?,Red,Tan,A";

test.for([
  [`Sky?,Blue,Tan,A\n${TABLE}`, "row 1: what stands above the header is not read"],
  ["Question,A,B,Troisième,,Correct\nSea?,Red,Tan,Pink,Blue,A", 'column "Troisième", column 5: nothing is read'],
  [`${TABLE}\nQuestion,Correct,A,B\nSky?,A,Blue,Tan`, "row 3: it is read as a new header"],
  ["Question,A,B,C,Correct\nSea?,Red,Tan,Tan,A", "row 2: a choice that is written twice"],
  ["Question,A,B,Correct,Wrong\nSea?,Red,Tan,A,Pink", "row 2: wrong answers that are not among the choices"],
  ["Question,A,B,Correct,Level\nSea?,Red,Tan,A,3\nSky?,Red,Tan,A,Moyen", "row 2: a difficulty other than"],
  [`Wet.{T####${"Yes. ".repeat(500)}}`, "line 1: feedback is not kept that passes 2,000 characters"],
  ["Sea?{=Red =Black ~Tan}", "line 1: each = starts a right answer"],
  ['[html]<a href="sea.html">Sea</a>?{=Red ~Tan}', "line 1: a link keeps its words"],
  ["Sea?{=Red ~%50%Pink ~Tan}", "line 1: an answer that earns part of the credit counts as wrong"],
  ["Sea?\nA. Red\nB. Tan\nANSWER: A\nPoints: 2", "line 1: points are not kept"],
  ['[{"question":"Sea?","correct_answer":"Red","incorrect_answers":["Tan"],"image":"a.png"}]', 'field "image"'],
  ['[{"question":"Sea?","options":["Red","Tan"],"answer":"Red","hint":"Egypt"}]', 'column "hint"'],
])("what is lost of %j is told", async ([contents, note]) => {
  expect(await notesOn(contents)).toEqual([expect.stringContaining(note)]);
});

test.for([`sep=,\n${TABLE}\n${TABLE}`, "Question,A,B,Correct,Hint\nSea?,Red,Tan,A,", "Sea?{=Red ~Tan}"])(
  "%j loses nothing, and has no note",
  async (contents) => expect(await notesOn(contents)).toEqual([]),
);

test("a note that holds for many questions is given once", async () => {
  const quiz = Array.from({ length: 25 }, (_, nth) => `Sea ${nth}?{=Red =Black ~Tan}`).join("\n");
  expect(await notesOn(quiz)).toEqual([expect.stringMatching(/^line 1, line 2, .*line 10 and 15 more: each =/)]);
});

test("a sheet's pictures are told of", async () => {
  const parts = workbookParts([{ name: "5B", rows: TABLE.split("\n").map((row) => row.split(",")) }]);
  const sheet = "xl/worksheets/sheet1.xml";
  const bytes = zipped({ ...parts, [sheet]: parts[sheet].replace("</worksheet>", "<drawing/></worksheet>") });
  expect(await notesOn(bytes)).toEqual(['sheet "5B": its pictures, charts and comments are not read']);
});

test("a question whose choices read like headings is not taken for a header", async () => {
  expect(await outcome("Question,A,B,Correct\nWhich comes first?,Question,Answer,A\nSea?,Red,Tan,B")).toEqual([
    "Which comes first? *Question | Answer",
    "Sea? Red | *Tan",
  ]);
});

test("an outline tells of the names and circles that it does not keep", async () => {
  const square = (name, at) => ({
    properties: { name },
    geometry: {
      type: "Polygon",
      coordinates: JSON.parse(`[[[${at},0],[${at + 0.1},0],[${at + 0.1},0.1],[${at},0.1]]]`),
    },
  });
  const circle = { properties: { name: "Well", radius: 50 }, geometry: { type: "Point", coordinates: [0.05, 0.05] } };
  const read = (file) => readOutlineFile(file, 6);
  expect(await notesOn(JSON.stringify([square("x".repeat(81), 0), circle]), read)).toEqual([
    "feature 1: its name is longer than 80 characters, so it is not kept",
    "feature 2: beside polygons, a circle counts as a point",
  ]);
  const parishes = Array.from({ length: 201 }, (_, nth) => square(`Parish ${nth}`, nth / 10));
  expect(await notesOn(JSON.stringify(parishes), read)).toEqual([expect.stringContaining("over 200 names")]);
});
