import { Question } from "@orrery/protocol/territory/v1/content";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EVERY_KIND, written } from "../../../test/every-kind.ts";
import {
  keyTexts,
  literally,
  markResponse,
  piecesOf,
  questionText,
  readNumber,
  responseText,
  writeNumber,
} from "./index.ts";

const given = (...parts) => ({
  parts: parts.map((part) => (typeof part === "number" ? { choice: part } : part ? { text: part } : {})),
  language: "en",
});
const isRight = (question, ...parts) => markResponse(question, given(...parts)).right;
const typed = (answers, options = {}) =>
  Question.fromPartial({ kind: { $case: "typed", value: { answers, ...options } } });
const spelt = (original, options = {}) => typed([{ text: { original } }], options);

test.for([
  ["New York", "  new \u00a0 york ", true],
  ["l'eau", "L’ eau", true],
  ["« oui »", "“oui”", true],
  ["Saint-Denis", "Saint–Denis", true],
  ["été", "e\u0301te\u0301", true],
  ["cœur", "coeur", true],
  ["H₂O", "ｈ２ｏ", true],
  ["Lima", "Li\u200bma. ", true],
  ["Pourquoi ?", "pourquoi?", true],
  ["ΟΔΟΣ", "οδοσ", true],
  ["x²", "x^2", true],
  ["1/2", "½", true],
  ["1 1/2", "1½", true],
  ["11/2", "1½", false],
  ["été", "ete", false],
  ["10²", "102", false],
  ["a part", "apart", false],
  ["1,5", "1, 5", false],
  ["Lima", "Lima or Quito", false],
  ["a.c", "abc", false],
  ["*ran*", "He ran off", true],
  ["b*g", "bg", true],
  ["ab*ba", "aba", false],
  ["*", "\u200b", false],
  ["2\\*3", "2*3", true],
  ["2\\*3", "2 and 3", false],
])("the spelling %j takes %j: %s", ([spelling, text, fits]) => {
  expect(isRight(spelt(spelling), text)).toBe(fits);
});

test("capitals count, and accents are forgiven, only where the key says so", () => {
  expect(["Co", "CO"].map((text) => isRight(spelt("Co", { matchCase: true }), text))).toEqual([true, false]);
  expect(isRight(spelt("Égypte", { ignoreAccents: true }), "egypte")).toBe(true);
  expect(["x ≠ 0", "x = 0"].map((text) => isRight(spelt("x ≠ 0", { ignoreAccents: true }), text))).toEqual([
    true,
    false,
  ]);
});

test("a spelling of many stars is settled without backtracking", () => {
  expect(isRight(spelt(`${"*a".repeat(150)}*b`), "a".repeat(200))).toBe(false);
});

test("whatever is typed fits its own literal spelling", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab É*＊\\.’²-"), minLength: 1 }).filter((each) => each.trim());
  await fc.assert(
    fc.property(text, (each) => isRight(spelt(literally(each)), each)),
    { seed: 1, numRuns: 500 },
  );
});

test("the first spelling that fits decides, and brings its feedback", () => {
  const feedback = { original: "That is in Ecuador." };
  const question = typed([{ text: { original: "Quito" }, wrong: true, feedback }, { text: { original: "*" } }]);
  expect(markResponse(question, given("quito"))).toMatchObject({ right: false, feedback: [feedback] });
  expect(markResponse(question, given("Lima"))).toMatchObject({ right: true, feedback: [] });
});

test.for([
  ["3,14", [3.14]],
  ["3.14", [3.14]],
  ["1 000,5", [1000.5]],
  ["1\u202f000,5", [1000.5]],
  ["1,000.5", [1000.5]],
  ["1.000,5", [1000.5]],
  ["1'000'000", [1e6]],
  ["1,000,000", [1e6]],
  ["−2", [-2]],
  ["- 2", [-2]],
  ["+.5", [0.5]],
  ["7.", [7]],
  ["0,500", [0.5]],
  ["1.500", [1.5]],
  ["1,500", [1500, 1.5]],
  ["3,141 59", [Number("3.14159")]],
  ["6.02e23", [6.02e23]],
  ["1,6 × 10⁻¹⁹", [1.6e-19]],
  ["1.6×10^-19", [1.6e-19]],
  ["١٢٫٥", [12.5]],
  ["12 m²", [12]],
  ["12m2", [12]],
  ...["", ".", "1 5", "1,2,3", "1/2", "0x10", "12 kg", "1e999", "Infinity", "2+2", "--2"].map((text) => [text, []]),
])("%j is read as %j", ([text, values]) => {
  expect(readNumber(text, "en", ["m²"])).toEqual(values);
});

test("a unit's capitals count only where they change its size", () => {
  const isRead = (typed) => readNumber(typed, "en", ["mW", "km", "min"]).length > 0;
  expect(["5 mw", "5 KM", "5 Min", "5 MW"].map(isRead)).toEqual([true, true, true, false]);
});

test("in French a comma is always the decimal one", () => {
  expect(readNumber("1,500", "fr")).toEqual([1.5]);
});

test("a number reads back as it is written, and the ends of a tolerance are within it", async () => {
  const property = fc.property(
    fc.integer(),
    fc.nat(999),
    fc.nat(6),
    fc.constantFrom("en", "fr"),
    (n, off, places, language) => {
      const decimal = (units) => Number(`${units}e-${places}`);
      const question = written({ ask: "?", number: decimal(n), tolerance: decimal(off) });
      const takes = (units) =>
        markResponse(question, { ...given(writeNumber(decimal(units), language)), language }).right;
      expect([n - off - 1, n - off, n, n + off, n + off + 1].map(takes)).toEqual([false, true, true, true, false]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("select all needs every right choice and no other", () => {
  const ticks = [[0, 1], [1, 0], [0], [0, 0], [0, 1, 2], [0, 1, 2, 3], []];
  expect(ticks.filter((each) => isRight(EVERY_KIND.selectAll, ...each))).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test("matching, ordering and gaps are right only as a whole, and say which parts are", () => {
  const { matching, ordering, gaps } = EVERY_KIND;
  expect([isRight(matching, 0, 1, 0), isRight(ordering, 0, 1, 2, 3), isRight(gaps, 0, "8,0", "Web", 0)]).not.toContain(
    false,
  );
  expect([isRight(matching, 0, 1), isRight(ordering, 0, 1, 3, 2), markResponse(gaps, undefined).right]).not.toContain(
    true,
  );
  expect(markResponse(gaps, given(1, "8", "", 0))).toMatchObject({
    right: false,
    rightParts: [false, true, false, true],
  });
});

test("a key and a response read as text", () => {
  expect(Object.values(EVERY_KIND).map(keyTexts)).toEqual([
    ["Three"],
    ["Iron; Zinc"],
    ["Lima", "* de los Reyes"],
    ["-2.5 ± 0.1 °C"],
    ["Paris → Seine; Lyon → Rhône; Rouen → Seine"],
    ["Ant → Mouse → Dog → Whale"],
    ["(1) spider; (2) 8; (3) web; (4) night"],
  ]);
  expect(responseText(EVERY_KIND.gaps, given(1, "8", "", 0))).toBe("(1) bee; (2) 8; (3) …; (4) night");
  expect(questionText(EVERY_KIND.gaps)).toBe("A (1) ___ has (2) ___ legs and spins a (3) ___, usually at (4) ___.");
});

test("a formula ends at its own closing, holds no gap, and stays words when it has none", () => {
  const pieces = piecesOf("\\(a[[1]]\\)[[1]]\\[b\\\\[2pt]c\\] \\( open", { hasGaps: true });
  expect(pieces).toEqual([
    { type: "formula", tex: "a[[1]]", isBlock: false },
    { type: "gap", at: 0 },
    { type: "formula", tex: "b\\\\[2pt]c", isBlock: true },
    { type: "words", text: " \\( open" },
  ]);
  expect(piecesOf("a[[1]]")).toEqual([{ type: "words", text: "a[[1]]" }]);
});
