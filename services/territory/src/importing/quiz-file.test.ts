import { UnusableFile } from "@orrery/files";
import { csv, workbook, zipped } from "@orrery/files/testing";
import { escapeText } from "entities";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { questionProblem } from "../rules/bank.ts";
import { outcome } from "./quiz/reading.fixtures.ts";
import { readQuizFile, sheetIn } from "./quiz-file.ts";

const letter = (place) => "ABCDEF"[place];
const rowsOf = (quiz) => [
  ["Question", "Correct", ..."ABCDEF"],
  ...quiz.map(({ text, choices, right }) => [text, letter(right), ...choices]),
];
const escaped = (text) => text.replace(/[~=#{}:\\]/g, "\\$&");
const WRITERS = {
  commas: (quiz) => csv(rowsOf(quiz)),
  semicolons: (quiz) => csv(rowsOf(quiz), ";"),
  "Unicode text": (quiz) => Buffer.from(`\ufeff${csv(rowsOf(quiz), "\t")}`, "utf16le"),
  xlsx: (quiz) => workbook([{ rows: rowsOf(quiz) }]),
  GIFT: (quiz) =>
    quiz
      .map(({ text, choices, right }) => {
        const answers = choices.map((choice, at) => `${at === right ? "=" : "~"}${escaped(choice)}`);
        return `[plain]${escaped(text)}{${answers.join(" ")}}`;
      })
      .join("\n\n"),
  Aiken: (quiz) =>
    quiz
      .flatMap(({ text, choices, right }) => [
        text,
        ...choices.map((choice, at) => `${letter(at)}. ${choice}`),
        `ANSWER: ${letter(right)}`,
      ])
      .join("\n"),
  "Moodle XML": (quiz) => {
    const text = (words) => `<text>${escapeText(escapeText(words))}</text>`;
    const questions = quiz.map(({ choices, right, ...question }) => {
      const answers = choices.map(
        (choice, at) => `<answer fraction="${at === right ? 100 : 0}">${text(choice)}</answer>`,
      );
      return `<question type="multichoice"><questiontext>${text(question.text)}</questiontext>${answers.join("")}</question>`;
    });
    return `<quiz>${questions.join("\n")}</quiz>`;
  },
  JSON: (quiz) => JSON.stringify(quiz.map(({ text, choices, right }) => ({ text, choices, correct: letter(right) }))),
};

const words = fc
  .string({ unit: fc.constantFrom(..."xZ9 ,;|\"'~=#{}:\\<>&é京😀"), maxLength: 12 })
  .map((text) => `w${text.replace(/ +/g, " ")}z`);
const question = fc
  .record({ text: words, choices: fc.uniqueArray(words, { minLength: 2, maxLength: 6 }), right: fc.nat() })
  .map((each) => ({ ...each, right: each.right % each.choices.length }));
const quizzes = fc.uniqueArray(question, { minLength: 1, maxLength: 4, selector: ({ text }) => text });

test.for(Object.entries(WRITERS))("any quiz written as %s comes back as it was", async ([, write]) => {
  const property = fc.asyncProperty(quizzes, async (quiz) => {
    const lines = quiz.map(({ text, choices, right }) => {
      return `${text} ${choices.map((choice, at) => (at === right ? `*${choice}` : choice)).join(" | ")}`;
    });
    expect(await outcome(write(quiz))).toEqual(lines);
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});

test("any bytes, and any damage to a good file, give askable questions or a reason", async () => {
  const damaged = fc
    .tuple(quizzes, fc.constantFrom(...Object.values(WRITERS)), fc.nat(), fc.nat(20), fc.uint8Array({ maxLength: 4 }))
    .map(([quiz, write, at, cut, noise]) => {
      const bytes = Buffer.from(write(quiz));
      return Buffer.concat([bytes.subarray(0, at % bytes.length), noise, bytes.subarray((at % bytes.length) + cut)]);
    });
  const property = fc.asyncProperty(fc.oneof(fc.uint8Array(), damaged, damaged), async (bytes) => {
    try {
      sheetIn({ name: "", bytes });
      expect((await readQuizFile({ name: "", bytes })).questions.filter(questionProblem)).toEqual([]);
    } catch (error) {
      if (!(error instanceof UnusableFile)) throw error;
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 400 });
});

test.for([
  ["a.xls", Buffer.from("d0cf11e0a1b11ae10000", "hex"), "(.xls). Save it as .xlsx or CSV"],
  ["a.ods", zipped({ "opendocument.spreadsheet": "" }), "(.ods). Save it as"],
  ["a.numbers", zipped({ "Index/Document.iwa": "" }), "Numbers"],
  ["a.xml", '<?xml version="1.0"?><quiz></quiz>', "no usable question"],
  ["a.xml", '<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "declares entities"],
  ["a.csv", "Capital?,Oslo,Rome,B", "no header row"],
  ["a.xlsx", workbook([{ rows: [["Question", "A", "B"]] }]), "no header row"],
  ["a.csv", "Question,A,B,Correct\n", "no usable question"],
  ["a.txt", "Dear colleagues,", "nor GIFT"],
  ["a.csv", "\ufeff\r\n", "empty"],
  ["a.gift", "Wet.{T}\n\n".repeat(10_001), "limit is 10,000"],
])("%s that cannot be used is refused with the cause (%#)", async ([name, contents, cause]) => {
  await expect(outcome(contents, name)).rejects.toThrow(cause);
});
