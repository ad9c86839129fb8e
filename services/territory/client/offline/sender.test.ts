import { Attempt, AttemptStatus } from "@orrery/protocol/territory/v1/play";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

vi.mock("#kit", async () => {
  const { signal } = await import("@preact/signals");
  const { storageKey, stored } = await import("#kit/storage.ts");
  return {
    storageKey,
    stored,
    storedUntilSignOut: stored,
    connection: signal("online"),
    language: signal("en"),
    profile: signal({ playerId: "ada" }),
    orrery: { call: (_service, _method, { number }, { commandId }) => server(number, commandId) },
    toast: () => {},
    defineMessages: ({ en }) => en,
    plural: String,
  };
});

let RefusalError, server, sender, outbox, isFull;

beforeEach(async () => {
  const disk = new Map();
  isFull = false;
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("location", new URL("http://localhost/"));
  vi.stubGlobal("document", { querySelector: () => null });
  vi.stubGlobal("localStorage", {
    getItem: (key) => disk.get(key) ?? null,
    setItem(key, value) {
      if (isFull) throw new DOMException("", "QuotaExceededError");
      disk.set(key, value);
    },
  });
  vi.resetModules();
  ({ RefusalError } = await import("@orrery/protocol"));
  [sender, outbox] = [await import("./sender.ts"), await import("./outbox.ts")];
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function play(number, worldId = "isle") {
  const attempt = Attempt.fromPartial({ attemptId: `ticket:${number}`, status: AttemptStatus.PASSED });
  sender.post({ worldId, attempt, ticket: { ticketId: "ticket", number }, answers: [{ choice: 1 }] });
}
const failingFirst = (error) =>
  vi.fn(async (number) => {
    if (number === 1) throw error;
    return {};
  });
const states = () => outbox.submissions.value.map(({ state }) => state);

test.for(["internal", "an exception"])(
  "a result that always ends in %s is held, lets the next one by, and can still count once",
  async (fault) => {
    const failing = failingFirst(fault === "internal" ? new RefusalError(fault, "") : new TypeError("unreadable"));
    server = failing;
    for (const number of [1, 2]) play(number);
    await sender.deliver();
    expect(states()).toEqual(["waiting", "waiting"]);
    await vi.runAllTimersAsync();
    expect(states()).toEqual(["held", "counted"]);
    expect(outbox.submissions.value[0].answers).toEqual([{ choice: 1 }]);

    server = vi.fn(async () => ({}));
    sender.retryHeld("isle");
    await sender.deliver();
    expect(states()).toEqual(["counted", "counted"]);
    expect(server.mock.calls).toEqual([failing.mock.calls[0]]);
  },
);

test.for(["unavailable", "too_fast"])(
  "a result that is %s keeps its turn, and holds up no other world",
  async (code) => {
    server = failingFirst(new RefusalError(code, ""));
    for (const [at, worldId] of ["isle", "isle", "town"].entries()) play(at + 1, worldId);
    await sender.deliver();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(states()).toEqual(["waiting", "waiting", "counted"]);
  },
);

test("a result that storage has no room for is known to be unsaved, and is still sent", async () => {
  play(10);
  isFull = true;
  play(1);
  expect(outbox.submissions.value.map(outbox.isSaved)).toEqual([true, false]);
  server = async () => ({});
  await sender.deliver();
  expect(states()).toEqual(["counted", "counted"]);
});

test("a result that meets a closed world counts by itself once it is open", async () => {
  server = failingFirst(new RefusalError("world_closed", ""));
  play(1);
  await sender.deliver();
  await vi.advanceTimersByTimeAsync(100_000);
  expect(states()).toEqual(["held"]);
  server = async () => ({});
  await vi.advanceTimersByTimeAsync(30_000);
  expect(states()).toEqual(["counted"]);
});
