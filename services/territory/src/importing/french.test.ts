import { workbook, zipped } from "@orrery/files/testing";
import { expect, test } from "vitest";
import { readOutlineFile } from "./outline-file.ts";
import { readQuizFile } from "./quiz-file.ts";

async function said(read, contents, ...rest) {
  try {
    const { skipped } = await read({ name: "", bytes: Buffer.from(contents) }, ...rest);
    return skipped.flatMap(({ where, why }) => [where, why]);
  } catch (error) {
    return [error.reason];
  }
}
const polygon = (...ring) => JSON.stringify({ type: "Polygon", coordinates: [ring] });

test("a reason keeps the file's own words in each language", async () => {
  expect(await said(readQuizFile, "Question,A,B,Correct\nSea?,Red,Tan,row 1")).toMatchObject([
    {
      en: 'it holds no usable question.\n  row 2: its right answer, "row 1", is not one of its choices',
      fr: 'il ne contient aucune question utilisable.\n  ligne 2 : sa bonne réponse, "row 1", ne fait pas partie de ses choix',
    },
  ]);
});

test("what the importers say of everyday mistakes has a French wording", async () => {
  const quizzes = [
    "Question,A,B,Correct\nA?,x,y,A\nA?,x,y,A\nB?,x,y,\nC?,x,,A\n,x,y,A\nD?,2,1,1\nE?,x,x,A\nF,G?,x,y,A\nH?,#REF!,y,A",
    "Question,A,B,Correct\nA?,x,y,0\nB?,x,y,A\nB?,x,y,B\nC?,x,y,A",
    "A.{T}\n\nB{}\n\nC{#x}\n\nD{=*}\n\nE{=x->y =z}\n\nF\n\nG{=x\n\nH{=x ~y}{x}\n\nI{x ~y}\n\nJ{~x = 1 =y}",
    "A?\nA. x\nB. y\nANSWER: A\nB?\nA. x\nB. y\n\nC?\nB. x\nANSWER: A\nD?\nA. x\nC. y\nANSWER: A",
    workbook([{ rows: [["Question", "Answer"], ["A?", true], ["B?"]] }, { rows: [["x"]] }, { rows: [], hidden: true }]),
    ...['[{"question":"A?"}, 1]', '{"results": [', '{"features": []}', "Hello", "", "\0\0\0", 'Question,Answer\n"A'],
    ...[workbook([{ rows: [] }]), workbook([]), zipped({ "a.iwa": "" })],
  ];
  const outlines = [
    ...[polygon([7e5, 7e6], [8e5, 7e6], [8e5, 8e6]), polygon([1, 91], [2, 92], [1, 93]), polygon([1, 1])],
    ...[polygon([0, 0], [9, 0], [9, 9]), polygon([0, 0], [9, 9], [20, 20]), "<kml>", "Hello", '{"type":"Topology"}'],
  ];
  const told = await Promise.all([
    ...quizzes.map((contents) => said(readQuizFile, contents)),
    ...outlines.map((contents) => said(readOutlineFile, contents, 15)),
  ]);
  const messages = told.flat();
  expect(messages.length).toBeGreaterThan(60);
  expect(messages.filter(({ code, en, fr }) => fr === en && code !== "question")).toEqual([]);
});
