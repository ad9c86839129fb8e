import { expect, test } from "vitest";
import { keptCopy } from "./bytes.ts";

test("a kept copy holds on to at most twice its size, as what it copies grows and shrinks", () => {
  const pool = Uint8Array.from({ length: 8192 }, (_, at) => at);
  let copy: Uint8Array | undefined;
  for (const [at, length] of [100, 100, 60, 90, 101, 4000, 40, 0, 7].entries()) {
    const bytes = pool.subarray(at, at + length);
    copy = keptCopy(bytes, copy);
    expect(copy).toEqual(bytes);
    expect(copy.buffer.byteLength).toBeLessThanOrEqual(2 * length);
  }
});
