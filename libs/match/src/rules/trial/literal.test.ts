import { runInThisContext } from "node:vm";
import { expect, test } from "vitest";
import { literal } from "./literal.ts";

test.each([
  ["a score of nothing that was negated", { scores: [-0, 0] }],
  ["a player's word as a key", { votes: JSON.parse('{"__proto__": 2, "two words": 1}') }],
  ["a player's text", ['"]; throw 1; //', "\\\n`"]],
  ["collections", [new Map([[1, new Set([2n])]]), Uint8Array.of(3), Number.NaN, null]],
])("the source of %s gives it back", (_, value) => {
  expect(runInThisContext(`(${literal(value)})`)).toEqual(value);
});

test("a player's text neither breaks its line nor reorders it", () => {
  expect(literal({ "a\u2029": "b\u2028];\u202e" })).toBe(String.raw`{ "a\u2029": "b\u2028];\u202e" }`);
});
