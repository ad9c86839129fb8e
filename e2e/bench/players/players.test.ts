import { expect, test } from "vitest";
import { Delays, summaryOf } from "./delays.ts";
import { climb } from "./ramp.ts";

/** A server whose p99 is given by the number of players, and by how often they have been watched. */
function climbWith(p99At, { most = 10_000, serverCores = 1.5 } = {}) {
  let [players, looks] = [0, 0];
  return climb({
    ...{ first: 100, most, cores: 2 },
    async growTo(wanted) {
      [players, looks] = [wanted, 0];
    },
    watch: async () => ({
      players,
      movesPerSecond: 1,
      p99Ms: p99At(players, ++looks),
      serverCores,
      cores: { load: 0 },
    }),
  }).then(({ good, bad }) => [good.map(({ players }) => players), bad?.players]);
}

test("players are added until the p99 passes 100 ms, in larger steps on a machine that is far from full", async () => {
  expect(await climbWith((players) => players - 27)).toEqual([[100, 113, 127], 143]);
  expect(await climbWith((players) => players / 2 - 10, { serverCores: 0.2 })).toEqual([
    [100, 140, 157, 176, 198],
    222,
  ]);
});

test("one stall does not end the climb, and the limit on players does", async () => {
  expect(await climbWith((_, look) => (look === 1 ? 900 : 10), { most: 120 })).toEqual([[100, 113], undefined]);
});

test("a call is timed from when it was due, and counts while it has no answer", async () => {
  const delays = new Delays();
  await delays.time(performance.now() - 500, Promise.resolve());
  expect(summaryOf([delays.take()])).toMatchObject({ answered: 1, p99Ms: expect.toSatisfy((ms) => ms >= 500) });
  expect(summaryOf([delays.take()])).toEqual({ answered: 0, medianMs: 0, p99Ms: 0 });
  void delays.time(performance.now() - 9000, new Promise(() => {}));
  expect(summaryOf([delays.take()])).toMatchObject({ answered: 0, p99Ms: expect.toSatisfy((ms) => ms >= 9000) });
});
