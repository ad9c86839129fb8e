import { beforeEach, expect, test, vi } from "vitest";
import { currentAsker, onBehalfOf } from "./asker.ts";
import { FairQueue } from "./fair-queue.ts";
import { gathered } from "./gather.ts";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["performance", "setInterval", "clearInterval"] });
  return () => vi.useRealTimers();
});

/** Jobs are named by their asker's id and a number, and run until they are finished. */
function queueWith(limits) {
  const queue = new FairQueue({ ...limits, refusal: () => new Error("busy") });
  const [begun, refused, ends] = [[], [], new Map()];
  const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
  const work = (name) => () => new Promise((resolve) => begun.push(name) && ends.set(name, resolve));
  return {
    ...{ queue, begun, refused, pass },
    ask(names, asker = {}) {
      for (const name of names.split(" ")) {
        queue.run(work(name), Object.assign(Object.create(asker), { id: name[0] })).catch(() => refused.push(name));
      }
      return pass();
    },
    async finish(name, afterMs = 10) {
      await pass(afterMs);
      ends.get(name)();
      await pass();
    },
  };
}

test("the next turn goes to whoever has cost least, however many the others asked for first", async () => {
  const { ask, finish, begun } = queueWith({ slots: 1 });
  await ask("a1 a2 a3 b1 b2 b3");
  await finish("a1", 1000);
  await finish("b1");
  await ask("c1");
  for (const name of ["b2", "c1", "b3"]) await finish(name);
  expect(begun).toEqual(["a1", "b1", "b2", "c1", "b3", "a2"]);
});

test("one asker cannot take every slot", async () => {
  const { ask, finish, begun } = queueWith({ slots: 3, slotsEach: 2 });
  await ask("a1 a2 a3 b1 c1");
  expect(begun).toEqual(["a1", "a2", "b1"]);
  await finish("b1");
  await finish("c1");
  expect(begun).toEqual(["a1", "a2", "b1", "c1"]);
});

test("a full queue makes room at the cost of its longest line", async () => {
  const { ask, refused } = queueWith({ slots: 1, maxWaiting: 4, maxWaitingEach: 3 });
  await ask("a1 a2 a3 a4 a5 b1 c1 b2");
  expect(refused).toEqual(["a5", "a4", "b2"]);
});

test("nothing is begun for an asker who has left, or has waited too long", async () => {
  const { ask, finish, pass, begun, refused } = queueWith({ slots: 1, maxWaitMs: 1000 });
  const leaver = { hasLeft: false };
  await ask("a1");
  await ask("b1 b2", leaver);
  await ask("c1 c2");
  leaver.hasLeft = true;
  await finish("a1");
  expect([begun.join(), refused.join()]).toEqual(["a1,c1", "b1,b2"]);
  await pass(1000);
  expect(refused.at(-1)).toBe("c2");
  expect(vi.getTimerCount()).toBe(0);
});

test("an asker who has cost too much rests, for seconds at most, and nobody else does", async () => {
  const { queue, ask, pass, begun } = queueWith({ costMsPerSecond: 100 });
  queue.charge("a", 1900);
  await ask("a1");
  queue.charge("a", 1e9);
  await ask("a2 b1");
  await pass(7000);
  expect(begun).toEqual(["a1", "b1"]);
  await pass(2000);
  expect(begun).toEqual(["a1", "b1", "a2"]);
});

test("a call's work is its asker's, but not a lookup that it shares, nor what it leaves behind", async () => {
  const asker = { id: "ann", isAnswered: false };
  const lookUp = gathered(async () => new Map([[0, currentAsker()?.id ?? "nobody"]]), 10);
  await onBehalfOf(asker, async () => {
    expect([await lookUp(0), currentAsker().id]).toEqual(["nobody", "ann"]);
    asker.isAnswered = true;
    expect(currentAsker()).toBeUndefined();
  });
});
