import { expect, onTestFinished, test, vi } from "vitest";
import { States } from "./states.ts";

test("a state is kept while it is used, and forgotten two minutes after", () => {
  let nowMs = 1;
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const clock = vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  onTestFinished(() => void vi.useRealTimers());
  onTestFinished(() => clock.mockRestore());
  const states = new States();
  for (const stream of ["finished", "playing"]) states.remember(stream, { version: 1, state: stream }, 0);

  for (let minute = 0; minute < 3; minute++) {
    nowMs += 60_000;
    vi.advanceTimersByTime(60_000);
    states.forgetIdle();
    expect(states.cached("playing")?.state).toBe("playing");
  }
  expect(states.cached("finished")).toBeUndefined();
});

test("a snapshot that cannot be saved is logged", async () => {
  const [err, log] = [new Error("No space left on device"), { warn: vi.fn() }];
  const states = new States(undefined, undefined, { save: () => Promise.reject(err) }, log);
  states.remember("long", { version: 100, state: {}, ruleset: { hash: "" } }, 99);
  await expect.poll(() => log.warn.mock.calls[0]?.[0].err).toBe(err);
});
