import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { applyDelta } from "fossil-delta";
import { expect, test } from "vitest";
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

test("another implementation of the format makes the target from the source and the delta", async () => {
  const holds = async (source, target) => Buffer.compare(applyDelta(source, createDelta(source, target)), target) === 0;
  await fc.assert(fc.asyncProperty(bytes, bytes, holds), { seed: 3, numRuns: 1000 });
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
