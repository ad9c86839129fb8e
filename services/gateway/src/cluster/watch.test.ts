import { expect, onTestFinished, test, vi } from "vitest";
import { keepWatching } from "./watch.ts";

function replica(name, isWell) {
  const link = {
    isWell,
    asked: 0,
    isWatched: false,
    watch(_, listener) {
      link.asked++;
      link.isWatched = link.isWell;
      setTimeout(() => listener(link.isWell ? { body: name } : { refusal: { code: "unavailable" } }), 1);
      return () => {
        link.isWatched = false;
      };
    },
  };
  return link;
}

async function watchAfterRefusal() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [preferred, other, heard] = [replica("preferred", false), replica("other", true), []];
  const pool = { listeners: new Set(), ranked: () => [preferred, other] };
  const stop = keepWatching(pool, "key", {}, ({ body, refusal }) => heard.push(refusal?.code ?? body));
  await vi.advanceTimersByTimeAsync(1000);
  expect(heard.splice(0)).toEqual(["unavailable", "other"]);
  return { preferred, other, heard, stop };
}

test("after a blip a watch goes back to the replica that its key prefers", async () => {
  const { preferred, other, heard } = await watchAfterRefusal();
  preferred.isWell = true;
  await vi.advanceTimersByTimeAsync(600_000);
  expect([preferred.isWatched, other.isWatched, heard]).toEqual([true, false, ["preferred"]]);
});

test("a replica that keeps refusing is asked less and less, and the client hears nothing of it", async () => {
  const { preferred, other, heard } = await watchAfterRefusal();
  await vi.advanceTimersByTimeAsync(100_000);
  expect([preferred.asked, other.isWatched, new Set(heard)]).toEqual([6, true, new Set(["other"])]);
});

test("a watch that has ended does not come back", async () => {
  const { preferred, stop } = await watchAfterRefusal();
  stop();
  await vi.advanceTimersByTimeAsync(100_000);
  expect(preferred.asked).toBe(1);
});
