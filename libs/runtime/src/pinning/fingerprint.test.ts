import { expect, test } from "vitest";
import { fingerprintOf } from "./fingerprint.ts";

test("neither the order of fields nor an unset one changes a fingerprint", () => {
  const state = { turn: 1, hands: new Map([[0, { high: 2n, low: Uint8Array.of(1) }]]) };
  const same = { hands: new Map([[0, { low: Buffer.of(1), high: 2n }]]), winner: undefined, turn: 1 };
  expect(fingerprintOf(same)).toBe(fingerprintOf(state));
});

test("different states have different fingerprints", () => {
  const states = [null, {}, [], { a: 1 }, { a: "1" }, { b: 1 }, ["a", 1], [1, "a"], { a: [1] }, new Map([["a", 1]])];
  expect(new Set(states.map(fingerprintOf)).size).toBe(states.length);
});
