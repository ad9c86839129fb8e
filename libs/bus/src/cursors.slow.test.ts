import { query, withDatabase } from "@orrery/local";
import { RefusalError } from "@orrery/protocol";
import { startServers } from "@orrery/testkit/servers";
import { sql } from "kysely";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { startReplica } from "../test/replica.ts";
import { emptyBus } from "./index.ts";
import { headersOf } from "./messages.ts";

const HOUR_MS = 60 * 60_000;
const servers = await startServers();
afterAll(() => servers.stop());
beforeEach(() => emptyBus(servers.natsUrl));

test("a backlog is fetched in batches, whose readers are not left behind", async () => {
  const [source, reader] = [await startReplica(servers, "many"), await startReplica(servers, "batches", ["many.Said"])];
  const singly = vi.spyOn(reader.bus.jetStream.streams, "getMessage");
  await source.emit(...Array(600).fill("Said"));
  await expect.poll(() => reader.heard.length).toBe(600);
  expect(singly.mock.calls.length).toBeLessThan(100);
  expect((await source.bus.jetStream.streams.info("orrery_events_many")).state.consumer_count).toBe(0);
});

test("a new reaction sees the events that older replicas passed, before and beside it, and no other sees one twice", async () => {
  const [shop, old] = [await startReplica(servers, "shop"), await startReplica(servers, "badges", ["shop.Bought"])];
  await shop.emitAt(1, ["Gifted", "Bought", "Gifted"]);
  await expect.poll(() => old.cursorOn("shop")).toBe(3);

  const upgraded = await startReplica(servers, "badges", ["shop.Bought", "shop.Gifted"]);
  for (let round = 0; round < 5; round++) await shop.emit("Bought", "Gifted");
  await expect.poll(() => upgraded.cursorOn("shop")).toBe(13);
  expect([...old.heard, ...upgraded.heard].sort((a, b) => a - b)).toEqual(
    Array.from({ length: 13 }, (_, at) => at + 1),
  );
});

/** Puts events in a service's log and on the bus, as a relay of that epoch did, and leaves the service stopped. */
async function leaveOnBus(service, events) {
  const source = await startReplica(servers, service);
  await source.relay.loop.stop();
  await source.bus.jetStream.streams.delete(`orrery_events_${service}`).catch(() => {});
  await source.bus.jetStream.streams.add({ name: `orrery_events_${service}`, subjects: [`events.${service}.>`] });
  for (const [at, { type, atMs, epoch = "", isLost }] of events.entries()) {
    if (!isLost) await source.emitAt(atMs, [type]);
    const headers = headersOf({ sequence: at + 1, type: `${service}.${type}`, atMs, epoch });
    await source.bus.jetStream.jetstream().publish(`events.${service}.${type}`, Uint8Array.of(1), { headers });
  }
  await source.stop();
}

test("what 0.1.0 passed since the upgrade began is offered again under the same ids, and nothing older", async () => {
  const migrated = await startReplica(servers, "heir");
  await leaveOnBus("rooms", [
    { type: "Known", atMs: Date.now() - 2 * HOUR_MS },
    { type: "Known", atMs: Date.now() - HOUR_MS / 2 },
    // Its source was upgraded first.
    { type: "New", atMs: Date.now() - HOUR_MS / 4, epoch: "named" },
    { type: "Known", atMs: Date.now() - HOUR_MS / 4, epoch: "named" },
    { type: "Known", atMs: Date.now() },
  ]);
  const rooms = await startReplica(servers, "rooms");
  await sql`insert into cursors values ('rooms', 5, 'a replica of 0.1.0', now())`.execute(migrated.db);
  const heir = await startReplica(servers, "heir", ["rooms.Known", "rooms.New"]);
  await expect.poll(() => heir.commandIds).toEqual(["3", "5"]);
  await heir.stop();

  await rooms.emit("New");
  await sql`update cursors set sequence = 6 where source = 'rooms'`.execute(migrated.db);
  const again = await startReplica(servers, "heir", ["rooms.Known", "rooms.New"]);
  await expect.poll(() => again.commandIds).toEqual(["6"]);
});

test("after a restart of the database, a removed game's events are handled as far as its log has them", async () => {
  const won = { type: "Won", atMs: 1, epoch: "before the restart" };
  await leaveOnBus("removed", [won, won, { ...won, isLost: true }]);
  const payer = await startReplica(servers, "executor", ["removed.Won"]);
  await expect.poll(() => payer.warnings).toContain("Events of removed wait until it has found them in its log.");
  expect(payer.heard).toEqual([1, 2]);
});

test.each([0, 2, 4])(
  "when a source with a database of its own loses 2 events and writes %i, just those are new",
  async (count) => {
    const [databaseUrl, source] = [await servers.createDatabase(), `apart${count}`];
    const name = new URL(databaseUrl).pathname.slice(1);
    const first = await startReplica({ ...servers, databaseUrl }, source);
    await first.emitAt(Date.now() - HOUR_MS, ["Won"]);
    await first.stop();
    await query(servers.databaseUrl, `create database ${name}_earlier template ${name}`);

    const future = await startReplica({ ...servers, databaseUrl }, source);
    const payer = await startReplica(servers, `payer${count}`, [`${source}.Won`, `${source}.Odd`], async ({ type }) => {
      if (type.endsWith("Odd")) throw new RefusalError("odd", "It cannot succeed.");
    });
    await future.emit("Won", "Odd");
    await expect.poll(() => payer.cursorOn(source)).toBe(3);
    await future.stop();

    // The new events are in the log before any relay runs, so the bus may never be seen shorter than the cursor.
    const earlier = { ...servers, databaseUrl: withDatabase(databaseUrl, `${name}_earlier`) };
    const offline = await startReplica(earlier, source);
    await offline.relay.loop.stop();
    const atMs = Date.now() + 1;
    await offline.emitAt(atMs, Array(count).fill("Won"));
    await startReplica(earlier, source);
    const added = Array.from({ length: count }, (_, at) => `${at + 2}@${atMs}`);
    await expect.poll(() => payer.db.selectFrom("parked_events").selectAll().execute()).toEqual([]);
    await expect.poll(() => payer.cursorOn(source)).toBe(1 + count);
    expect(payer.commandIds).toEqual(["1", "2", ...added]);
  },
);

test("a cursor that a failover under 0.1.0 left beyond the log comes back, and the next event is handled", async () => {
  const [quiz, migrated] = [await startReplica(servers, "quiz"), await startReplica(servers, "stuck")];
  await quiz.emitAt(1, ["Won"]);
  await sql`insert into cursors values ('quiz', 9, 'a replica of 0.1.0', now())`.execute(migrated.db);
  const stuck = await startReplica(servers, "stuck", ["quiz.Won"]);
  await expect.poll(() => stuck.cursorOn("quiz")).toBe(1);
  await quiz.emitAt(Date.now(), ["Won"]);
  await expect.poll(() => stuck.commandIds).toEqual([expect.stringMatching(/^2@/)]);
});

test("a lost event in the middle of a stream never acts, and the stream is filled again", async () => {
  const game = await startReplica(servers, "mixed");
  await game.relay.loop.stop();
  await game.emitAt(5, ["Won", "Won"]);
  await game.bus.jetStream.streams.delete("orrery_events_mixed").catch(() => {});
  await game.bus.jetStream.streams.add({ name: "orrery_events_mixed", subjects: ["events.mixed.>"] });
  // A relay that was slow with the first, from before a failover, and another that added the true second.
  for (const [sequence, atMs, epoch] of [
    [1, 4, "lost"],
    [2, 5, game.db.epoch.id],
  ]) {
    const headers = headersOf({ sequence, type: "mixed.Won", atMs, epoch });
    await game.bus.jetStream.jetstream().publish("events.mixed.Won", Uint8Array.of(1), { headers });
  }
  await startReplica(servers, "mixed");
  const times = [];
  await startReplica(servers, "careful", ["mixed.Won"], async ({ atMs }) => void times.push(atMs));
  await expect.poll(() => times).toEqual([5, 5]);
});

test("an event that was handled under another secret is passed, and one that meets a lost event's receipt is parked", async () => {
  const source = await startReplica(servers, "restored");
  const reader = await startReplica(servers, "rekeyed", ["restored.Paid"], async ({ sequence, atMs }, commandId) => {
    const at = new Date(sequence === 1 ? atMs + 1 : atMs - HOUR_MS);
    await sql`insert into receipts values ('bus:restored', ${commandId}, '', '', ${at})`.execute(reader.db);
    throw new RefusalError("command_id_reused", "Its receipt has another hash.");
  });
  await source.emit("Paid", "Paid");
  await expect.poll(() => reader.cursorOn("restored")).toBe(2);
  expect(await reader.db.selectFrom("parked_events").select("sequence").execute()).toEqual([{ sequence: 2 }]);
});
