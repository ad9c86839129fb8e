import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { ClientFrame, ServerFrame } from "@orrery/protocol/platform/v1/socket";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { OrreryClient } from "./client.ts";

let sockets = [];

/** A socket whose far end is the test. */
class ScriptedSocket {
  static OPEN = 1;
  readyState = ScriptedSocket.OPEN;
  sent = [];

  constructor(url) {
    this.url = url;
    sockets.push(this);
  }
  send(bytes) {
    this.sent.push(ClientFrame.decode(bytes).message);
  }
  close() {
    this.readyState = 3;
  }
  reply(frame) {
    this.onmessage({ data: ServerFrame.encode(ServerFrame.create(frame)).finish() });
  }
  greet() {
    this.onopen();
    this.reply({ serverTimeMs: Date.now() });
    return this;
  }
  get calls() {
    return this.sent.filter(({ $case }) => $case === "call").map(({ value }) => value);
  }
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", ScriptedSocket);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function online() {
  const client = new OrreryClient({ url: "http://localhost", token: "token" });
  return { client, socket: sockets[0].greet() };
}

function reconnect() {
  sockets.at(-1).onclose({ code: 1006 });
  vi.advanceTimersToNextTimer();
  return sockets.at(-1).greet();
}

const RATE_LIMITED = { answers: [{ id: 1, refusal: { code: "rate_limited" } }] };

describe("a socket that falls silent", () => {
  test("is replaced, and its calls and watches are sent again as they were", () => {
    const { client, socket } = online();
    client.watch(Identity, "getProfile", {}, { onView() {} });
    client.call(Identity, "signOut", {});
    const asked = [...socket.sent];
    vi.advanceTimersByTime(9999);
    expect(client.status).toBe("online");
    vi.advanceTimersByTime(1);
    expect(client.status).toBe("offline");
    vi.advanceTimersToNextTimer();
    expect(sockets[1].greet().sent).toEqual(asked);
  });

  test("is noticed however often the page asks for a check", () => {
    const { client } = online();
    for (let second = 0; second < 5; second++) {
      client.probe();
      vi.advanceTimersByTime(1000);
    }
    expect(client.status).toBe("offline");
  });

  test("is told from a slow one, whose reply waits behind other frames", () => {
    const { client, socket } = online();
    for (let frame = 0; frame < 5; frame++) {
      vi.advanceTimersByTime(4000);
      expect(client.status).toBe("online");
      socket.reply({ answers: [{ id: 99 }] });
    }
  });
});

describe("a call", () => {
  test("that may have taken effect is not reported as refused when its repeat meets a rate limit", async () => {
    const { client, socket } = online();
    const answer = client.call(Identity, "signOut", {});
    const next = reconnect();
    next.reply(RATE_LIMITED);
    vi.advanceTimersToNextTimer();
    next.reply({ answers: [{ id: 1 }] });
    expect(await answer).toEqual({});
    expect(next.calls).toEqual([...socket.calls, ...socket.calls]);
  });

  test("to a service that is down is tried again within a second, however long that has lasted", () => {
    const { client, socket } = online();
    void client.call(Identity, "signOut", {});
    for (let tries = 1; tries < 10; tries++) {
      expect(socket.calls).toHaveLength(tries);
      socket.reply({ answers: [{ id: 1, refusal: { code: "unavailable" } }] });
      vi.advanceTimersByTime(1000);
    }
  });

  test("whose first try meets a rate limit is refused, also after waiting for a socket", async () => {
    const client = new OrreryClient({ url: "http://localhost" });
    const answer = client.call(Identity, "createGuest", {});
    sockets[0].greet().reply(RATE_LIMITED);
    await expect(answer).rejects.toMatchObject({ code: "rate_limited" });
  });

  test("given an empty command id is repeated with one of its own", () => {
    const { client, socket } = online();
    client.call(Identity, "signOut", {}, { commandId: "" });
    expect(socket.calls[0].commandId).not.toBe("");
    expect(reconnect().calls).toEqual(socket.calls);
  });

  test("is given up at its own time limit, whatever the others' are", async () => {
    const { client } = online();
    const failed = [];
    for (const timeoutMs of [2500, 300, 1200]) {
      client.call(Identity, "signOut", {}, { timeoutMs }).catch(({ code }) => failed.push([timeoutMs, code]));
    }
    const counts = [];
    for (const stepMs of [299, 1, 899, 1, 1299, 1]) {
      await vi.advanceTimersByTimeAsync(stepMs);
      counts.push(failed.length);
    }
    expect(counts).toEqual([0, 1, 1, 2, 2, 3]);
    expect(failed).toEqual([300, 1200, 2500].map((timeoutMs) => [timeoutMs, "unavailable"]));
  });

  test("with no time limit waits for its answer", async () => {
    const { client, socket } = online();
    const answer = client.call(Identity, "signOut", {}, { timeoutMs: Number.POSITIVE_INFINITY });
    vi.advanceTimersByTime(1000);
    socket.reply({ answers: [{ id: 1 }] });
    expect(await answer).toEqual({});
  });
});

test("what would make the gateway close every socket is refused before it is sent", async () => {
  const { client, socket } = online();
  const huge = "x".repeat(300_000);
  expect(() => client.watch(Identity, "getNames", { playerIds: [huge] }, { onView() {} })).toThrow("at most");
  await expect(client.call(Identity, "getNames", { playerIds: [huge] })).rejects.toThrow("at most");
  await expect(client.call(Identity, "signOut", {}, { commandId: huge })).rejects.toThrow("command id");
  expect(socket.sent).toHaveLength(1);
});

test("a client closes even when a watcher throws on hearing of it", () => {
  const reportUncaught = vi.fn();
  vi.stubGlobal("queueMicrotask", reportUncaught);
  const { client } = online();
  const onRefusal = () => {
    throw new Error("a bug in the page");
  };
  client.watch(Identity, "getProfile", {}, { onView() {}, onRefusal });
  client.close();
  expect(client.status).toBe("idle");
  expect(reportUncaught).toHaveBeenCalledOnce();
});

test("a client that is closed as it starts to connect stays closed", () => {
  const client = new OrreryClient({ url: "http://localhost" });
  client.onStatus((status) => status === "connecting" && client.close());
  client.setToken("token");
  vi.advanceTimersByTime(60_000);
  expect(client.status).toBe("idle");
});

test.each([
  ["http://localhost:8080", "ws://localhost:8080/socket"],
  ["https://example.org/games", "wss://example.org/games/socket"],
  ["https://example.org/games/?from=mail", "wss://example.org/games/socket"],
])("the socket of %s is %s", (url, socketUrl) => {
  new OrreryClient({ url, token: "token" });
  expect(sockets[0].url).toBe(socketUrl);
});
