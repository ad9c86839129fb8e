import { setImmediate as settled } from "node:timers/promises";
import { expect, test } from "vitest";
import { Topic } from "./topic.ts";
import { View } from "./view.ts";

/** A watcher of versions 1 to 3, whose views are ready only when the test says so. */
async function slowWatcher() {
  const renders = new Map([1, 2, 3].map((version) => [version, Promise.withResolvers()]));
  const source = { topic: "match", version: async () => 1, read: async () => ({ version: 1, value: 1 }) };
  const view = View.of(source, (version) => renders.get(version).promise);
  const seen = [];
  const topic = new Topic(source);
  topic.add({ view, send: ([version]) => seen.push(version), fail: (error) => seen.push(error) });
  await settled();
  for (const version of [2, 3]) topic.show({ version, value: version });
  const finish = (version) => {
    renders.get(version).resolve(Uint8Array.of(version));
    return settled();
  };
  return { seen, finish };
}

test("a watcher sees the game go on while moves come faster than its view is rendered", async () => {
  const { seen, finish } = await slowWatcher();
  for (const version of [1, 2]) await finish(version);
  expect(seen).toEqual([1, 2]);
});

test("a view that took longer never follows a newer one", async () => {
  const { seen, finish } = await slowWatcher();
  for (const version of [3, 1, 2]) await finish(version);
  expect(seen).toEqual([3]);
});
