import { expect, onTestFinished, test, vi } from "vitest";
import { keepTime } from "./timekeeper.ts";

vi.mock("@orrery/event-store", () => ({
  nextTimerAtMs: vi.fn().mockResolvedValueOnce(0),
  claimDueTimers: async () => Array.from({ length: 100 }, () => ({ dueAtMs: 0 })),
}));

test("other work gets through while a crowd of timers fires", async () => {
  let [fired, firedBeforeOtherWork] = [0, 0];
  const loop = keepTime({}, console, Date.now, async () => {
    if (fired++ > 0) return;
    setImmediate(() => {
      firedBeforeOtherWork = fired;
    });
  });
  onTestFinished(() => loop.stop());
  await expect.poll(() => fired).toBe(100);
  expect(firedBeforeOtherWork).toBe(4);
});
