import { expect, test } from "vitest";
import { differences, leavesOf } from "./leaves.ts";

const state = (card, seen) => ({ hands: new Map([[0, [card]]]), seen: new Set([seen]) });

test("what a state keeps in maps and sets is seen", () => {
  expect(leavesOf(state(7, "ace")).map(({ value }) => value)).toEqual([7, "ace"]);
  expect(differences(state(7, "ace"), state(8, "king"))).toEqual([
    { path: "hands[0][0]", field: "hands[][]", was: 7, is: 8 },
    { path: "seen[0]", field: "seen[]", was: "ace", is: "king" },
  ]);
});
