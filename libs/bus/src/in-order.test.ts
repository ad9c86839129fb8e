import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { inOrder } from "./in-order.ts";

/** An item's lane is its letter, and `|` has none. Gives what was started in each turn of the event loop. */
async function run(items, failing) {
  const turns = [];
  let tick;
  const outcome = await inOrder(
    items.split(" "),
    (item) => (item[0] === "|" ? undefined : item[0]),
    async (item) => {
      if (!tick) turns.push([]);
      tick ??= nextTurn().then(() => {
        tick = undefined;
      });
      turns.at(-1).push(item);
      await tick;
      if (item === failing) throw new Error(item);
    },
  );
  return { turns: turns.map((turn) => turn.join(" ")), done: outcome.done, failed: outcome.failure?.reason.message };
}

test("lanes go side by side, each in order, and nothing passes an item that has no lane", async () => {
  expect(await run("a1 b1 a2 |1 |2 b2 c1")).toEqual({ turns: ["a1 b1", "a2", "|1", "|2", "b2 c1"], done: 7 });
});

test("a failure holds back its own lane and the next item without one, and only what is before it is done", async () => {
  expect(await run("a1 b1 b2 a2 |1 a3", "b1")).toEqual({ turns: ["a1 b1", "a2"], done: 1, failed: "b1" });
  expect(await run("a1 |1 a2 b1", "|1")).toEqual({ turns: ["a1", "|1"], done: 1, failed: "|1" });
});
