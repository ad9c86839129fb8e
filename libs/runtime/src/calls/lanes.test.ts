import { currentAsker } from "@orrery/process";
import { beforeEach, expect, test, vi } from "vitest";
import { shareConnections } from "../connection-shares.ts";
import { encodeAnswer, encodedOnce, metered } from "./costs.ts";
import { Lanes, laneOf } from "./lanes.ts";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["performance", "setInterval", "clearInterval", "setTimeout"] });
  return () => vi.useRealTimers();
});

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const forEver = () => new Promise(() => {});
const codecOf = (bytes) => ({ encode: vi.fn(() => ({ finish: () => new Uint8Array(bytes) })) });

test("a method's lane follows from its name, unless it is live", () => {
  const lanes = ["GetMap", "ListRooms", "Listen", "Play"].map((name) => laneOf(name, false));
  expect([...lanes, laneOf("GetMatch", true)]).toEqual(["queries", "queries", "commands", "commands", "views"]);
});

test("a flood of queries holds up neither its own player's moves nor anybody's queries", async () => {
  const lanes = new Lanes(250);
  const query = vi.fn(forEver);
  const flood = Array.from({ length: 2000 }, () => lanes.run("queries", { id: "ann" }, true, query));
  await expect(Promise.race(flood)).rejects.toMatchObject({ code: "rate_limited" });
  await Promise.all([pass(), ...flood.slice(1026).map((call) => call.catch(() => {}))]);
  expect(query).toHaveBeenCalledTimes(2);
  expect(await lanes.run("commands", { id: "ann" }, true, async () => "moved")).toBe("moved");
  expect(await lanes.run("queries", { id: "bob" }, true, async () => "read")).toBe("read");
});

test("a class of forty visitors at one address is served all at once", async () => {
  const [lanes, signIn] = [new Lanes(250), vi.fn(forEver)];
  for (let pupil = 0; pupil < 40; pupil++) void lanes.run("commands", { id: "192.0.2.7" }, false, signIn);
  await pass();
  expect(signIn).toHaveBeenCalledTimes(40);
});

test("large answers are paced, and ordinary ones are free", async () => {
  const lanes = new Lanes(250);
  async function answersAtOnce(id, bytes) {
    const codec = codecOf(bytes);
    for (let calls = 0; calls < 1000; calls++)
      void lanes.run("queries", { id }, true, async () => encodeAnswer(codec, {}));
    await pass();
    return codec.encode.mock.calls.length;
  }
  expect(await answersAtOnce("bob", 30_000)).toBe(1000);
  expect(await answersAtOnce("ann", 2 ** 20)).toBe(2);
});

test("a player whose calls each hold the event loop is held to a share of it", async () => {
  const [lanes, think] = [new Lanes(250), vi.fn(() => vi.advanceTimersByTime(100))];
  for (const endMs = performance.now() + 200_000; performance.now() < endMs; ) {
    const call = lanes.run("commands", { id: "ann" }, true, async () => metered(think));
    await Promise.all([call, vi.runAllTimersAsync()]);
  }
  expect(think.mock.calls.length).toBeLessThan(600);
});

test("only a response that is marked is encoded once", () => {
  const [codec, marked, plain] = [codecOf(1), encodedOnce({}), {}];
  for (const response of [marked, marked, plain, plain]) encodeAnswer(codec, response);
  expect(codec.encode).toHaveBeenCalledTimes(3);
});

test("queries leave a connection for play, and so do one player's commands", async () => {
  const [lanes, admit, holders] = [new Lanes(250), shareConnections(3), []];
  const hold = (lane, id) =>
    lanes.run(lane, { id }, true, () => admit().then(() => holders.push(`${lane} ${id}`) && forEver()));
  for (const id of ["ann", "ann", "bob", "cat"]) void hold("queries", id);
  for (const id of ["dan", "dan", "dan", "eve"]) void hold("commands", id);
  await pass();
  expect(holders).toEqual(["queries ann", "queries bob", "commands dan", "commands dan", "commands eve"]);
  expect(admit()).toBeUndefined();
});

test("the time for which a connection is held is charged to its asker", async () => {
  const admit = shareConnections(3);
  await new Lanes(250).run("queries", { id: "ann" }, true, async () => {
    const charge = vi.spyOn(currentAsker(), "charge");
    const turn = await admit();
    await pass(120);
    turn[Symbol.dispose]();
    expect(charge).toHaveBeenCalledExactlyOnceWith(120);
  });
});
