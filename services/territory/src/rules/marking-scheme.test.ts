import { expect, test } from "vitest";
import { EVERY_KIND, written } from "../../test/every-kind.ts";
import { accepting } from "./accepting.ts";
import { mergeQuestions, questionProblem } from "./bank.ts";
import { identityOf } from "./identity.ts";
import { isRewritten } from "./likeness.ts";
import { remark } from "./marking-scheme.ts";
import { plainText } from "./text.ts";

const given = (...parts) => ({
  parts: parts.map((part) => (typeof part === "number" ? { choice: part } : { text: part })),
  language: "en",
});
const { choice, selectAll, typed, number, matching, ordering, gaps } = EVERY_KIND;
const isRightBy = (later, asked, ...parts) => remark(asked, given(...parts), [asked, later]).right;

test("an accepted answer is right for everyone who gave it, however they typed it, and for no one else", () => {
  const wider = accepting(typed, given("Lyma*"));
  expect(identityOf(wider)).toBe(identityOf(typed));
  expect([" lyma*", "Lima", "Lymas", "Quito"].map((text) => isRightBy(wider, typed, text))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(accepting(wider, given("LYMA*"))).toEqual(wider);
});

test("a number, one gap, and a listed mistake can be accepted", () => {
  expect(["2.50", "2.55"].map((text) => isRightBy(accepting(number, given("2,5 °C")), number, text))).toEqual([
    true,
    false,
  ]);
  const response = given(0, "6", "cobweb", 0);
  const wider = accepting(gaps, response, 2);
  expect([isRightBy(wider, gaps, 0, "8", "cobweb", 0), isRightBy(wider, gaps, 0, "6", "cobweb", 0)]).toEqual([
    true,
    false,
  ]);
  const strict = structuredClone(typed);
  strict.kind.value.answers.unshift({ text: plainText("Q*"), wrong: true });
  expect(["Quito", "Quebec"].map((text) => isRightBy(accepting(strict, given("Quito")), strict, text))).toEqual([
    true,
    false,
  ]);
  expect([accepting(number, given("cold")).code, accepting(choice, given(1)).code]).toEqual([
    "notANumber",
    "nothingTyped",
  ]);
});

test("a corrected key marks each kind again, wherever its choices have moved", () => {
  const reordered = written({ ask: "Smallest first.", order: ["Mouse", "Ant", "Dog", "Whale"] });
  expect([isRightBy(reordered, ordering, 1, 0, 2, 3), isRightBy(reordered, ordering, 0, 1, 2, 3)]).toEqual([
    true,
    false,
  ]);
  const rematched = written({
    ask: "Match the rivers.",
    pairs: [
      ["Lyon", "Nile"],
      ["Paris", "Seine"],
    ],
    wrong: ["Rhône"],
  });
  expect(remark(matching, given(0, 2, 1), [matching, rematched])).toEqual({
    answer: "Lyon → Nile; Paris → Seine",
    right: true,
  });
  const reticked = written({ ask: "Which are metals?", all: ["Salt", "Iron"], wrong: ["Zinc", "Wood"] });
  expect([isRightBy(reticked, selectAll, 0, 3), isRightBy(reticked, selectAll, 0, 1)]).toEqual([true, false]);
});

test("a gap's corrected key holds whether its text is reworded before or after", () => {
  const version = (ask, capital) => written({ ask, gaps: [{ typed: [capital] }] });
  const [was, is] = ["Australia is governed from [[1]].", "The capital of Australia is [[1]]."];
  const [asked, last] = [version(was, "Sydney"), version(is, "Canberra")];
  for (const between of [version(is, "Sydney"), version(was, "Canberra")]) {
    const marks = ["Canberra", "Sydney"].map((text) => remark(asked, given(text), [asked, between, last]).right);
    expect(marks).toEqual([true, false]);
  }
});

test("nobody loses a mark to what they were never asked", () => {
  const moreTicks = written({ ask: "Which are metals?", all: ["Iron", "Zinc", "Gold"], wrong: ["Wood"] });
  const moreItems = written({ ask: "Smallest first.", order: ["Cell", "Ant", "Mouse", "Dog", "Whale"] });
  const two = written({ ask: "[[1]] and [[2]] make six.", gaps: [{ typed: ["two"] }, { typed: ["four"] }] });
  const shifted = written({ ask: "two and [[1]] make [[2]].", gaps: [{ typed: ["four"] }, { typed: ["six"] }] });
  expect([
    isRightBy(moreTicks, selectAll, 0, 1),
    isRightBy(moreItems, ordering, 0, 1, 2, 3),
    isRightBy(shifted, two, "two", "four"),
    isRightBy(selectAll, { ...selectAll, kind: undefined }, 0),
  ]).not.toContain(false);
});

test("a sum with other numbers and another answer is another question", () => {
  const sum = written({ ask: "What is 7 × 8?", number: 56 });
  const edits = [
    ["What is 7 × 9?", 63],
    ["What is 7 × 8?", 54],
    ["Seven eights?", 56],
  ];
  expect(edits.map(([ask, value]) => isRewritten(sum, written({ ask, number: value })))).toEqual([true, false, false]);
});

test("a file brings a new key, feedback or a mended text to the same question, and another picture is another", () => {
  const all = Object.values(EVERY_KIND);
  expect(mergeQuestions(all, structuredClone(all), false)).toMatchObject({ unchanged: 7 });
  const mended = written({ ask: "Capitol of Peru?", typed: ["Lima"] });
  const explained = { ...ordering, feedback: { general: plainText("By weight."), choices: [] } };
  const { questions, ...counts } = mergeQuestions(
    all,
    [mended, explained, written({ ask: "How cold is it?", number: 3 })],
    false,
  );
  expect([counts.updated, questions.map(identityOf)]).toEqual([3, all.map(identityOf)]);
  const pictured = (hash) => ({ ...choice, text: { ...choice.text, picture: { hash, alt: "", width: 1, height: 1 } } });
  expect(mergeQuestions([pictured("a"), typed], [pictured("b"), typed], false)).toMatchObject({ added: 1 });
});

test.for([
  [{ ...gaps, text: plainText("[[1]] [[2]] [[3]] \\([[4]]\\)") }, "misplacedGaps"],
  [{ ...gaps, text: plainText("[[1]] [[2]] [[3]] [[4]] [[4]]") }, "misplacedGaps"],
  [
    { ...typed, kind: { $case: "typed", value: { answers: [{ text: plainText("x"), wrong: true }] } } },
    "noRightAnswer",
  ],
  [{ ...number, kind: { $case: "number", value: { answers: [{ value: Number.NaN, tolerance: 0 }] } } }, "badNumber"],
  [{ ...number, kind: { $case: "number", value: { answers: [{ value: 1, tolerance: -1 }] } } }, "badNumber"],
  [{ ...matching, choices: [plainText("Seine")] }, "noWrongAnswer"],
  [
    { ...matching, kind: { $case: "matching", value: { prompts: [{ text: plainText("x"), choice: 9 }] } } },
    "strayAnswer",
  ],
  [{ ...ordering, choices: ["a", "b", "a"].map(plainText) }, "repeatedChoice"],
  [{ ...typed, choices: choice.choices }, "strayChoices"],
  [{ ...choice, feedback: { general: plainText("x".repeat(2001)), choices: [] } }, "ofFeedback"],
  [{ ...choice, seconds: 1 }, "badTime"],
])("question %# cannot be asked", ([question, code]) => {
  expect(questionProblem(question)?.code).toBe(code);
});
