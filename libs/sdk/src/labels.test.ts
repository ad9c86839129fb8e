import { expect, test } from "vitest";
import { botName, splitNumber, tellApart } from "./labels.ts";

test("namesakes are numbered, also when one of them typed a number or an invisible character", () => {
  expect(tellApart(["Sam", "Kim", "sam", "Sam (2)", "S\u200bam"])).toEqual([
    "Sam",
    "Kim",
    "sam (2)",
    "Sam (2) (2)",
    "S\u200bam (3)",
  ]);
});

test("the bots of the largest table have different names, and a player has none of them", () => {
  expect(new Set(Array.from({ length: 24 }, (_, at) => botName(`bot-${at + 7}`))).size).toBe(24);
  expect(botName("3f9a")).toBeUndefined();
});

test("a namesake's number can be shown apart from a name that is cut short", () => {
  expect(tellApart(["Marie-Antoinette", "Marie-Antoinette"]).map(splitNumber)).toEqual([
    ["Marie-Antoinette", ""],
    ["Marie-Antoinette", "(2)"],
  ]);
});
