import * as fc from "fast-check";
import { applyDelta } from "fossil-delta";
import { expect, test } from "vitest";
import { ViewEncoder } from "./view-encoder.ts";

const BOARD = Uint8Array.from({ length: 5000 }, (_, at) => (at * at) >> 3);
const view = fc
  .tuple(fc.constantFrom(0, 40, 1023, 1100, 1500, 2500, 5000), fc.nat(1))
  .map(([length, mark]) => BOARD.slice(0, length).fill(mark, 20, 30));

test("a client that applies each update has each view, as views grow, shrink and repeat", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(view, { maxLength: 12 }), async (views) => {
      const encoder = new ViewEncoder();
      let held: Uint8Array | undefined;
      for (const body of views) {
        const update = encoder.next({ body, refusal: undefined });
        expect(update === undefined).toBe(held !== undefined && Buffer.compare(held, body) === 0);
        if (update) held = update.$case === "whole" ? update.value : applyDelta(held, update.value);
        expect(Buffer.compare(held, body)).toBe(0);
      }
    }),
    { seed: 8, numRuns: 200 },
  );
});
