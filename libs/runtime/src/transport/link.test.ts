import { EventEmitter } from "node:events";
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
