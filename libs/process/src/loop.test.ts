import { expect, onTestFinished, test, vi } from "vitest";
import { Loop } from "./loop.ts";

function failingLoop(errorOf) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const lines = [];
  const log = { warn: ({ err }) => lines.push(err.cause), info: (_, message) => lines.push(message) };
  const loop = new Loop({ name: "Work", log, everyMs: 1000 }, async () => {
    const cause = errorOf();
    if (cause) throw new Error("It failed", { cause });
  });
  onTestFinished(() => loop.stop());
  return lines;
}

test("each cause is logged at once, and again every minute while it lasts", async () => {
  let cause;
  const lines = failingLoop(() => cause);
  for (cause of ["refused", "no space", "", "no space"]) await vi.advanceTimersByTimeAsync(10_000);
  expect(lines).toEqual(["refused", "no space", "Work works again", "no space"]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(lines.slice(4)).toEqual(["no space"]);
});

test("an error that differs every time does not flood the log", async () => {
  const lines = failingLoop(() => crypto.randomUUID());
  await vi.advanceTimersByTimeAsync(50_000);
  expect(lines).toHaveLength(10);
});
