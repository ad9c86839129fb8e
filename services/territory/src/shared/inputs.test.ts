import * as fc from "fast-check";
import { expect, test } from "vitest";
import { AT_REST, Recorder, readInputs } from "./inputs.ts";

const tilt = fc.integer({ min: -4, max: 4 });
const holds = fc.array(fc.tuple(fc.record({ x: tilt, y: tilt, special: fc.boolean() }), fc.nat(200)), { maxLength: 6 });

function record(inputs) {
  const recorder = new Recorder();
  for (const input of inputs) recorder.add(input);
  return recorder.bytes();
}

test("a recording gives back every tick's input, in a byte a tick at most", async () => {
  const property = fc.property(holds, (held) => {
    const inputs = held.flatMap(([input, ticks]) => Array(ticks).fill({ ...input }));
    const bytes = record(inputs);
    expect([...readInputs(bytes)]).toEqual(inputs);
    expect(bytes.length).toBeLessThanOrEqual(inputs.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a minute without a change takes 40 bytes", () => {
  expect(record(Array(3600).fill(AT_REST))).toHaveLength(40);
});

test.each([5, 0.5, Number.NaN])("a tilt of %s cannot be recorded", (x) => {
  expect(() => record([{ ...AT_REST, x }])).toThrow("is not a tilt");
});
