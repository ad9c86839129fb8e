import { inLanguage, oneLine, UnusableFile } from "@orrery/files";
import { encodeHTML } from "entities";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { questionProblem } from "../../rules/bank.ts";
import { keyTexts } from "../../shared/questions/index.ts";
import { bankOf } from "./bank.ts";
import { contentsOfJson } from "./open-trivia.ts";

const record = (fields = {}) => ({
  type: "multiple",
  difficulty: "hard",
  category: "Food & drink",
  question: 'Is "crème" 100% <milk>?',
  correct_answer: "Ça dépend",
  incorrect_answers: ["1 + 1", "R&D"],
  ...fields,
});
const readOpenTrivia = (text) => bankOf(contentsOfJson(text));
const read = (json) => readOpenTrivia(JSON.stringify(json));
const plain = ({ questions }) =>
  questions.map((each) => [each.text.original, each.choices.map(({ original }) => original), keyTexts(each)]);
const encoded = (fields, encode) =>
  Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [key, Array.isArray(value) ? value.map(encode) : encode(value)]),
  );
const ENCODINGS = {
  html: (text) => encodeHTML(text),
  url3986: (text) => encodeURIComponent(text),
  urlLegacy: (text) => encodeURIComponent(text).replaceAll("%20", "+"),
  base64: (text) => Buffer.from(text).toString("base64"),
};

test.for(Object.entries(ENCODINGS))("the %s encoding gives the text as it was written", ([, encode]) => {
  const quiz = read({ response_code: 0, results: [encoded(record(), encode)] });
  expect(plain(quiz)).toEqual([['Is "crème" 100% <milk>?', ["1 + 1", "R&D", "Ça dépend"], ["Ça dépend"]]]);
  expect(quiz.questions[0]).toMatchObject({ topic: { original: "Food & drink" }, difficulty: "DIFFICULTY_HARD" });
});

test("text that only looks encoded is left alone, and entities are decoded once", () => {
  const quiz = read([
    record({ question: "What is %20 in a link?", correct_answer: "a&copy=1", incorrect_answers: ["&amp;lt;"] }),
  ]);
  expect(plain(quiz)).toEqual([["What is %20 in a link?", ["&lt;", "a&copy=1"], ["a&copy=1"]]]);
});

test("a bare list, a list of downloads and JSON Lines are read alike", () => {
  const [one, two] = [record(), record({ question: "Another?" })];
  const expected = read({ results: [one, two] });
  expect(expected.questions).toHaveLength(2);
  expect(read([one, two])).toEqual(expected);
  expect(read([{ results: [one] }, { results: [two] }])).toEqual(expected);
  expect(readOpenTrivia(`${JSON.stringify(one)}\n${JSON.stringify(two)}\n`)).toEqual(expected);
});

test("comments, trailing commas and a code fence change nothing", () => {
  const edited = `\`\`\`json\n// Week 1\n{ "results": [${JSON.stringify(record())},], }\n\`\`\`\n`;
  expect(readOpenTrivia(edited)).toEqual(read([record()]));
});

test("True comes before False, and 'None of the above' last, whichever is right", () => {
  const quiz = read([
    record({ question: "A?", type: "boolean", correct_answer: false, incorrect_answers: [true] }),
    record({ question: "B?", type: "boolean", correct_answer: "True", incorrect_answers: undefined }),
    record({ question: "C?", correct_answer: "None of the above", incorrect_answers: ["Zinc", 7] }),
  ]);
  expect(plain(quiz)).toEqual([
    ["A?", ["True", "False"], ["False"]],
    ["B?", ["True", "False"], ["True"]],
    ["C?", ["7", "Zinc", "None of the above"], ["None of the above"]],
  ]);
  expect(quiz.questions.map(({ keepOrder }) => keepOrder)).toEqual([true, true, true]);
});

test.for([
  [{ correct_answer: undefined }, '"correct_answer" is missing'],
  [{ correct_answer: " " }, "right answer is blank"],
  [{ correct_answer: "R&amp;D" }, "both right and wrong"],
  [{ incorrect_answers: [] }, "no wrong answer"],
  [{ incorrect_answers: "a, b" }, "not a list"],
  [{ incorrect_answers: [..."abcdefgh"] }, "9 choices"],
  [{ question: "" }, "question is blank"],
  [{ question: "a\u0000b" }, "control character"],
  [{ question: "x".repeat(2001) }, "longer than 2000"],
  [{ type: btoa("multiple") }, "encoding is damaged"],
  [{}, "repeats question 1"],
])("a question with %j is skipped with its place and reason", ([fields, why]) => {
  const { questions, skipped } = read([record(), record(fields)]);
  expect(questions).toHaveLength(1);
  expect(inLanguage(skipped, "en")).toEqual([{ where: "question 2", why: expect.stringContaining(why) }]);
});

test("when two copies disagree on the answer, neither is believed", () => {
  const rival = record({ correct_answer: "R&D", incorrect_answers: ["1 + 1", "Ça dépend"] });
  const { questions, skipped } = read([record(), rival, record({ question: "Another?" })]);
  expect([questions.length, skipped.map(({ where }) => where.en)]).toEqual([1, ["question 1", "question 2"]]);
});

test.for([
  ['{"response_code":5,"results":[]}', "too many requests"],
  ['{"response_code":0,"results":[]}', "no usable question"],
  ['{"results":[{"question":"A?"}]}', 'question 1: "correct_answer" is missing'],
  ['{"results":[', "JSON is damaged: invalid end of input at line 1, column 13"],
  ['{"type":"FeatureCollection","features":[]}', "import world"],
  ["<html>", "web page"],
  [" ", "empty"],
  [JSON.stringify(Array(10_001).fill(0)), "limit is 10,000"],
])("unusable file %# is refused with the cause", ([text, cause]) => {
  expect(() => readOpenTrivia(text)).toThrow(cause);
});

test("any text survives any encoding, with its own right answer", async () => {
  const text = fc
    .string({ unit: fc.constantFrom(..."aZ9 &;#%+=<>\"'é京😀"), maxLength: 20 })
    .map(oneLine)
    .filter(Boolean);
  const answers = fc.uniqueArray(text, { minLength: 2, maxLength: 8 });
  const property = fc.property(text, answers, fc.constantFrom(...Object.values(ENCODINGS)), (words, all, encode) => {
    const fields = record({ question: `${words}?`, correct_answer: all[0], incorrect_answers: all.slice(1) });
    expect(plain(read([encoded(fields, encode)]))).toEqual([[`${words}?`, all.toSorted(), [all[0]]]]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("whatever a record holds, it is either askable or skipped", async () => {
  const damaged = fc.tuple(fc.constantFrom(...Object.keys(record())), fc.jsonValue({ maxDepth: 2 }));
  const property = fc.property(fc.array(damaged, { maxLength: 6 }), (changes) => {
    const records = changes.map(([key, value], index) => record({ question: `Q ${index}?`, [key]: value }));
    const { questions, skipped } = read([record(), ...records]);
    expect(questions.length + skipped.length).toBe(records.length + 1);
    expect(questions.filter(questionProblem)).toEqual([]);
  });
  await fc.assert(property, { seed: 2, numRuns: 200 });
  await fc.assert(
    fc.property(fc.json(), (text) => {
      expect(() => readOpenTrivia(text)).toThrow(UnusableFile);
    }),
    { seed: 3 },
  );
});
