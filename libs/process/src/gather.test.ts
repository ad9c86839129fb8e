import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { onBehalfOf } from "./asker.ts";
import { gathered } from "./gather.ts";

test("keys asked for together share a lookup, and a late one waits for the next", async () => {
  const lookups = [];
  const [started, release] = [Promise.withResolvers(), Promise.withResolvers()];
  const ask = gathered(async (keys) => {
    const round = lookups.push(keys);
    started.resolve();
    await release.promise;
    return new Map(keys.map((key) => [key, round]));
  }, 10);
  const early = [ask("a"), ask("b"), ask("a")];
  await started.promise;
  const late = ask("a");
  release.resolve();
  expect(await Promise.all([...early, late])).toEqual([1, 1, 1, 2]);
  expect(lookups).toEqual([["a", "b"], ["a"]]);
});

test("a failed lookup fails only its own keys", async () => {
  const ask = gathered(async ([key]) => (key === "bad" ? Promise.reject(new Error("down")) : new Map([[key, 1]])), 1);
  expect(await Promise.allSettled([ask("bad"), ask("good")])).toMatchObject([{ status: "rejected" }, { value: 1 }]);
});

test("keys that can wait share a lookup though they come turns apart, and the first waits for none", async () => {
  const lookups = [];
  const ask = gathered(async (keys) => lookups.push(keys) && new Map(), 10, { atMostEveryMs: 1000 });
  await ask("a");
  const second = ask("b");
  await setImmediate();
  await setImmediate();
  await Promise.all([second, ask("c")]);
  expect(lookups).toEqual([["a"], ["b", "c"]]);
});

test("a charged lookup's time is shared out by key", async () => {
  const ask = gathered(async () => new Map(), 10, { isCharged: true });
  const costOf = async (keys) => {
    let costMs = 0;
    await onBehalfOf({ charge: (ms) => (costMs += ms) }, () => Promise.all(keys.map(ask)));
    return costMs;
  };
  const [one, three] = await Promise.all([costOf(["a"]), costOf(["b", "c", "d"])]);
  expect(three / one).toBeCloseTo(3);
});
