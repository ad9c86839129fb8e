import { afterEach, expect, test, vi } from "vitest";
import { startTicker } from "./ticker.ts";

afterEach(() => vi.unstubAllGlobals());

/** The ticks of each frame, for frames at these times. */
function ticksAt(timesMs) {
  let frame;
  let ticks = 0;
  vi.stubGlobal("requestAnimationFrame", (callback) => (frame = callback));
  startTicker(() => ticks++);
  return timesMs.map((time) => {
    ticks = 0;
    frame(time);
    return ticks;
  });
}

test.each([24, 30, 60, 90, 120, 144])("a screen of %i Hz plays 600 ticks in ten seconds", (hertz) => {
  const ticks = ticksAt(Array.from({ length: 10 * hertz + 1 }, (_, frame) => (frame * 1000) / hertz));
  expect(Math.abs(ticks.reduce((sum, count) => sum + count) - 600)).toBeLessThanOrEqual(1);
});

test("uneven frames at 60 Hz take one tick each, and a stall skips no more than a tenth of a second", () => {
  const times = Array.from({ length: 100 }, (_, frame) => (frame * 1000) / 60 + (frame % 2) * 9);
  expect(new Set(ticksAt(times).slice(1))).toEqual(new Set([1]));
  expect(ticksAt([0, 5000])).toEqual([0, 6]);
});
