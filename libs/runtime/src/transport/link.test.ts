import { EventEmitter } from "node:events";
import { applyDelta } from "@orrery/protocol/apply-delta";
import { ConnectRequest } from "@orrery/protocol/platform/v1/link";
import { expect, test } from "vitest";
import { Link } from "./link.ts";

test("a call's asker has left once the gateway cancels it, or is itself gone", () => {
  const stream = Object.assign(new EventEmitter(), { write() {} });
  const askers = [];
  new Link(stream, undefined, { answer: (_, asker) => new Promise(() => askers.push(asker)) });
  const calls = ["ann", "bob"].map((askerId, id) => ({ id, askerId }));
  stream.emit("data", ConnectRequest.create({ calls }));
  stream.emit("data", ConnectRequest.create({ cancels: [1, 99] }));
  expect(askers).toMatchObject([
    { id: "ann", hasLeft: false },
    { id: "bob", hasLeft: true },
  ]);
  stream.emit("close");
  expect(askers[0].hasLeft).toBe(true);
});

test.each([
  [true, [1]],
  // A gateway of 0.1.0 would pass one on as a whole view.
  [false, []],
])("with takesDeltas %s, the views at %j are deltas", async (takesDeltas, deltaPlaces) => {
  const frames = [];
  const stream = Object.assign(new EventEmitter(), { writable: true, write: (frame) => frames.push(frame) });
  const views = [new Uint8Array(2000), new Uint8Array(2000).fill(1, 5, 6), new Uint8Array(10)];
  const watches = { add: ({ send }) => void views.forEach((view, at) => void send(view, views[at - 1])) };
  new Link(stream, undefined, { openView: async () => ({}) }, watches);
  stream.emit("data", ConnectRequest.create({ takesDeltas, watches: [{ id: 7 }] }));
  await expect.poll(() => frames[1]?.deltaPlaces).toEqual(deltaPlaces);
  const { body } = frames[1].views[1];
  expect(takesDeltas ? applyDelta(views[0], body) : body).toEqual(views[1]);
});
