import { createHash } from "node:crypto";
import * as fc from "fast-check";
import * as fossil from "fossil-delta";
import { expect, test } from "vitest";
import { applyDelta } from "./apply-delta.ts";
import { createDelta } from "./create-delta.ts";

const joined = (...pieces) => new Uint8Array(Buffer.concat(pieces));
const noise = (outputLength, seed) => joined(createHash("shake128", { outputLength }).update(String(seed)).digest());
const VIEW = noise(5000, 1);
const piece = fc.oneof(
  fc.uint8Array({ maxLength: 40 }),
  fc.nat(300).map((length) => new Uint8Array(length)),
  fc.tuple(fc.nat(5000), fc.nat(2000)).map(([at, length]) => VIEW.subarray(at, at + length)),
);
// One byte in, as a part of a frame is.
const bytes = fc.array(piece, { maxLength: 6 }).map((pieces) => joined(Uint8Array.of(9), ...pieces).subarray(1));

test.each([
  ["ours reads its own", createDelta, applyDelta],
  ["another reads ours", createDelta, fossil.applyDelta],
  ["ours reads another's", fossil.createDelta, applyDelta],
])("of the format's implementations, %s", async (_, create, apply) => {
  const holds = async (source, target) => Buffer.compare(apply(source, create(source, target)), target) === 0;
  await fc.assert(fc.asyncProperty(bytes, bytes, holds), { seed: 3, numRuns: 1000 });
});

test("a delta that is cut short, or meets another source, gives no view", () => {
  const delta = createDelta(VIEW, joined(VIEW.subarray(0, 2000), noise(20, 6), VIEW.subarray(2000)));
  for (const length of delta.keys()) expect(() => applyDelta(VIEW, delta.subarray(0, length))).toThrow("damaged");
  for (const other of [VIEW.subarray(0, 4000), VIEW.with(7, ~VIEW[7])])
    expect(() => applyDelta(other, delta)).toThrow("another view");
});

test("a target larger than any before it, with nothing in common, is made whole", () => {
  const target = joined(...Array(60).fill(noise(4999, 2)));
  expect(Buffer.compare(applyDelta(VIEW, createDelta(VIEW, target)), target)).toBe(0);
});

test.each([
  ["a byte changes", VIEW.with(2000, ~VIEW[2000])],
  ["a field grows", joined(VIEW.subarray(0, 2000), Uint8Array.of(1, 2, 3), VIEW.subarray(2000))],
  ["a list loses its first", joined(VIEW.subarray(0, 100), VIEW.subarray(177))],
  ["two halves change places", joined(VIEW.subarray(2501), VIEW.subarray(0, 2501))],
])("when %s, the delta is a few bytes", (_, target) => {
  expect(createDelta(VIEW, target).length).toBeLessThan(32);
});

test("a delta does not depend on the views that came before it", () => {
  const target = joined(VIEW.subarray(1003, 1020), noise(50, 4));
  const first = createDelta(VIEW, target);
  createDelta(joined(noise(1008, 5), VIEW.subarray(1003)), target);
  expect(createDelta(VIEW, target)).toEqual(first);
});
