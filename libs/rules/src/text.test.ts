import { expect, test } from "vitest";
import { textProblem } from "./text.ts";

test.each(["李小龍", "👩‍👩‍👧‍👦", "مريم", "می‌خواهم", "<b>Ann</b>", "=1+1", "Zoë"])("%s is kept", (text) => {
  expect(textProblem(text, 10)).toBeUndefined();
});

test.each([
  ["", "is blank"],
  [" \u200b\u3164", "is blank"],
  ["a\u0000b", "holds a control character"],
  ["a\nb", "holds a control character"],
  ["\u202eabc", "holds a control character"],
  ["\ud800", "holds a control character"],
  ["abcdefghijk", "is longer than 10 characters"],
  [`a${"\u0301".repeat(30)}`, "stacks too many marks on a letter"],
])("%j is refused because it %s", (text, problem) => {
  expect(textProblem(text, 10)).toBe(problem);
});
