import { scenario } from "@orrery/testkit";
import { expect, test } from "vitest";
import { CODE_LETTERS, codeHolder, readCode } from "./codes.ts";

test("a code has no digit, vowel or letter that passes for one", () => {
  expect(CODE_LETTERS).not.toMatch(/[\dAEIOUYLQ]/);
});

test.for(["BSZGV", "bszgv", " bs-z gv\n", "ＢＳＺＧＶ", "8526u", "\u200eBSZGV"])("%j is read as BSZGV", (typed) => {
  expect(readCode(typed)).toBe("BSZGV");
});

test.for(["", "  ", "HELLO", "B\0", "../B", "B".repeat(100)])("%j is no code", (typed) => {
  expect(readCode(typed)).toBeUndefined();
});

test("of two rooms that found a code free, only the first gets it, however often it asks", () => {
  const first = { roomId: "one", replacing: "" };
  scenario(codeHolder).after(first, first).when({ roomId: "two", replacing: "" }).thenRefused("code_taken");
});
