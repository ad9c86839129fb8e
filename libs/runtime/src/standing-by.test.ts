import { EventEmitter } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { standBy } from "./standing-by.ts";

function start(isAlone) {
  vi.useFakeTimers();
  const [peers, outages, look] = [{ isAlone }, new EventEmitter(), vi.fn()];
  const loop = standBy(peers, outages, { warn() {}, info() {} }, look);
  onTestFinished(() => loop.stop().then(() => void vi.useRealTimers()));
  async function looksIn(ms) {
    look.mockClear();
    await vi.advanceTimersByTimeAsync(ms);
    return look.mock.calls.length;
  }
  return { peers, outages, looksIn };
}

test("a replica that is left alone looks once more, for its peer's last commit, and then rests", async () => {
  const { peers, looksIn } = start(false);
  expect(await looksIn(2500)).toBe(3);
  peers.isAlone = true;
  expect([await looksIn(1000), await looksIn(60_000)]).toEqual([1, 0]);
});

test("a lone replica goes on looking after an outage, for a commit that lands after it was given up on", async () => {
  const { outages, looksIn } = start(true);
  await looksIn(5000);
  outages.emit("outage", new Error("Query read timeout"));
  await looksIn(12_500);
  expect(await looksIn(1000)).toBe(1);
  await looksIn(30_000);
  expect(await looksIn(60_000)).toBe(0);
});
