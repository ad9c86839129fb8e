import { expect, onTestFinished, test, vi } from "vitest";
import { Gateway } from "./gateway.ts";

const ADDRESS = "192.0.2.7";

/** A gateway whose identity service knows one token, and counts how often it is asked. */
function openDoor() {
  vi.useFakeTimers({ toFake: ["performance"] });
  const settings = {
    ORRERY_SERVICES: new Map([["identity", []]]),
    ORRERY_ORIGINS: [],
    ORRERY_TRUSTED_PROXIES: [],
    ORRERY_PLAYER_CALLS_PER_SECOND: 2,
    ORRERY_VISITOR_CALLS_PER_SECOND: 1,
  };
  const gateway = new Gateway(settings, console);
  onTestFinished(() => void vi.useRealTimers());
  onTestFinished(() => gateway.close());
  const identity = vi.spyOn(gateway.cluster.pools.get("identity"), "send");
  identity.mockResolvedValue({ callers: { good: { playerId: "ann" } } });
  const call = async (token) => gateway.allowsCall(await gateway.authenticate(token, ADDRESS), ADDRESS);
  return { identity, call, hello: (token, address = ADDRESS) => gateway.authenticateHello(token, address) };
}

test("wrong tokens stop reaching identity once their address is past its rate, and a player there plays on", async () => {
  const { identity, call } = openDoor();
  await call("good");
  for (let tries = 0; tries < 10; tries++) await call(`wrong ${tries}`);
  await expect(call("wrong again")).rejects.toMatchObject({ code: "rate_limited" });
  expect(identity).toHaveBeenCalledTimes(11);
  expect(await call("good")).toBe(true);
});

test("so does a player's own flood", async () => {
  const { identity, call } = openDoor();
  for (let calls = 0; calls < 20; calls++) expect(await call("good")).toBe(true);
  await expect(call("good")).rejects.toMatchObject({ code: "rate_limited" });
  expect(identity).toHaveBeenCalledTimes(20);
});

test("wrong hellos sent all at once shut their address to new tokens until they are paid for", async () => {
  const { identity, hello } = openDoor();
  await hello("good");
  await Promise.all(Array.from({ length: 15 }, (_, at) => hello(`wrong ${at}`)));
  vi.advanceTimersByTime(5000);
  await expect(hello("wrong again")).rejects.toMatchObject({ code: "rate_limited" });
  expect(identity).toHaveBeenCalledTimes(2);
  expect(await hello("good")).toEqual({ playerId: "ann" });
  expect(await hello("wrong", "192.0.2.8")).toBeUndefined();
  vi.advanceTimersByTime(1000);
  expect(await hello("wrong again")).toBeUndefined();
});

test("a class comes back to a gateway that knows none of them, though their address has no calls left", async () => {
  const { identity, call, hello } = openDoor();
  for (let calls = 0; calls < 10; calls++) await call("wrong");
  const pupils = Array.from({ length: 40 }, (_, at) => `pupil ${at}`);
  identity.mockResolvedValue({ callers: Object.fromEntries(pupils.map((playerId) => [playerId, { playerId }])) });
  for (const playerId of pupils) expect(await hello(playerId)).toEqual({ playerId });
});

test("a player's hellos count as their calls", async () => {
  const { identity, hello } = openDoor();
  for (let hellos = 0; hellos < 20; hellos++) await hello("good");
  await expect(hello("good")).rejects.toMatchObject({ code: "rate_limited" });
  expect(identity).toHaveBeenCalledTimes(20);
});
