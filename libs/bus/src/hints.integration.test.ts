import { Committer, migrate, openDatabase } from "@orrery/event-store";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Bus, Consumer, emptyBus, Relay, readCursors } from "./index.ts";
import { RELAYED_SUBJECT } from "./messages.ts";

const servers = await startServers();
afterAll(() => servers.stop());
const { databaseUrl: url, natsUrl } = servers;
const log = { info() {}, warn() {}, error() {} };
beforeEach(() => emptyBus(natsUrl));

/** A service that relays its own events, and reacts to those of one type. */
async function startService(service, wantedType) {
  await migrate({ ownerUrl: url, serviceUrl: url, schema: service, migrations: {} });
  const [db, bus, heard] = [openDatabase({ url, schema: service, connections: 4 }), new Bus(natsUrl, log), []];
  const reaction = { react: async ({ sequence }) => void heard.push(sequence), laneOf: () => undefined };
  const consumer = new Consumer({ db, bus, log, reactions: new Map([[wantedType, reaction]]) });
  const relay = new Relay({ service, db, bus, log, fullName: (type) => `${service}.${type}` });
  const [woken, relayWoken] = [vi.spyOn(consumer.loop, "wake"), vi.spyOn(relay.loop, "wake")];
  onTestFinished(async () => {
    await Promise.all([consumer.loop.stop(), relay.loop.stop()]);
    await Promise.all([bus.close(), db.destroy()]);
  });
  await expect.poll(() => bus.isConnected).toBe(true);
  // A round trip, after which the server has the subscription.
  await bus.jetStream.getAccountInfo();

  async function emit(...types) {
    const events = types.map((type) => ({ type, data: Uint8Array.of(1), isPublic: true }));
    await new Committer(db).commit({ stream: crypto.randomUUID(), expectedVersion: 0, atMs: 1, events });
    relay.loop.wake();
  }
  const cursorOn = async (source) => (await readCursors(db)).get(source);
  return { bus, emit, heard, cursorOn, woken, relayWoken };
}

test("a consumer is woken only by events that it reacts to, and still passes the others", async () => {
  const [game, wallet] = [await startService("game", "none"), await startService("wallet", "game.Won")];
  await game.emit("Started");
  await expect.poll(() => wallet.cursorOn("game")).toBe(1);
  await game.emit("Started", "Won");
  await expect.poll(() => wallet.heard).toEqual([3]);
  await expect.poll(() => game.cursorOn("game")).toBe(3);
  await expect.poll(() => wallet.woken.mock.calls).toHaveLength(1);
  expect(game.woken).not.toHaveBeenCalled();
});

test("a service's own events wake it, and so does the hint of an earlier release", async () => {
  const [hunt, old] = [await startService("hunt", "hunt.Finished"), await startService("old", "none")];
  await hunt.emit("Finished");
  await expect.poll(() => hunt.woken.mock.calls).toHaveLength(1);
  old.bus.hint(RELAYED_SUBJECT);
  await expect.poll(() => hunt.woken.mock.calls).toHaveLength(2);
});

test("fifty events wake even a consumer that ignores them", async () => {
  const chatty = await startService("chatty", "none");
  await chatty.emit(...Array(50).fill("Said"));
  await expect.poll(() => chatty.woken.mock.calls).toHaveLength(1);
});

test("a backlog arrives in order, and each loop goes on by itself after a full page only", async () => {
  const quiz = await startService("quiz", "none");
  await quiz.emit(...Array(600).fill("Passed"));
  await expect.poll(() => quiz.cursorOn("quiz")).toBe(600);
  // Once by `emit`, and once after each of two full pages.
  expect(quiz.relayWoken).toHaveBeenCalledTimes(3);

  const latecomer = await startService("latecomer", "quiz.Passed");
  await expect.poll(() => latecomer.cursorOn("quiz")).toBe(600);
  expect(latecomer.heard).toEqual(Array.from({ length: 600 }, (_, at) => at + 1));
  expect(latecomer.woken).toHaveBeenCalledTimes(2);
});
