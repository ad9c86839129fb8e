import { startServers } from "@orrery/testkit/servers";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { startReplica, UNWANTED } from "../test/replica.ts";
import { loadCursors } from "./cursors.ts";
import { emptyBus } from "./index.ts";
import { RELAYED_SUBJECT } from "./news.ts";

const servers = await startServers();
afterAll(() => servers.stop());
beforeEach(() => emptyBus(servers.natsUrl));

/** A source, and a lone consumer that has handled its first event. */
async function startPair(name) {
  const reader = await startReplica({ ...servers, isAlone: true }, `${name}_reader`, [`${name}.Won`]);
  const source = await startReplica(servers, name);
  await source.emit("Won");
  await expect.poll(() => reader.heard).toEqual([1]);
  const stored = () => reader.db.selectFrom("cursors").selectAll().where("source", "=", name).executeTakeFirst();
  await expect.poll(stored).toMatchObject({ sequence: 1 });
  return { source, reader, stored };
}

test("new events are not fetched, unless they are large", async () => {
  const { source, reader } = await startPair("game");
  const fetched = vi.spyOn(reader.bus.jetStream.streams, "getMessage");
  await source.emit("Started", "Won");
  await expect.poll(() => reader.heard).toEqual([1, 3]);
  expect(fetched).not.toHaveBeenCalled();
  await source.emitAt(Date.now(), ["Won"], new Uint8Array(200_000).fill(1));
  await expect.poll(() => reader.heard).toEqual([1, 3, 4]);
  expect(fetched).toHaveBeenCalled();
});

test("events that no reaction wants are passed, and a consumer that stops saves how far it came", async () => {
  const { source, reader } = await startPair("chatty");
  await source.emit("Said");
  await source.emitAt(Date.now(), ["Won"], UNWANTED);
  await expect.poll(() => reader.cursorOn("chatty")).toBe(3);
  await reader.consumer.stop();
  expect((await loadCursors(reader.db)).get("chatty").byType).toEqual({ "chatty.Won": 3 });
  expect(reader.heard).toEqual([1]);
});

test("an event whose news was lost comes before the next, or at the hint of an earlier release", async () => {
  const { source, reader } = await startPair("hunt");
  async function emitUnheard(sequence) {
    const lost = vi.spyOn(source.bus, "hintAll").mockImplementation(() => {});
    await source.emit("Won");
    await expect.poll(() => source.relay.relayedSequence).toBe(sequence);
    lost.mockRestore();
  }
  await emitUnheard(2);
  await source.emit("Said");
  await expect.poll(() => reader.heard).toEqual([1, 2]);
  await emitUnheard(4);
  source.bus.hint(RELAYED_SUBJECT);
  await expect.poll(() => reader.heard, { timeout: 10_000 }).toEqual([1, 2, 4]);
});

test("a cursor that is set back to where it was last read brings its events again", async () => {
  const { source, reader } = await startPair("replayed");
  await reader.db.updateTable("cursors").set({ sequence: 0 }).where("source", "=", "replayed").execute();
  source.bus.hint(RELAYED_SUBJECT);
  await expect.poll(() => reader.heard).toEqual([1, 1]);
});

test("a backlog arrives in order", async () => {
  const quiz = await startReplica(servers, "quiz");
  await quiz.emit(...Array(600).fill("Passed"));
  const latecomer = await startReplica(servers, "latecomer", ["quiz.Passed"]);
  await expect.poll(() => latecomer.cursorOn("quiz")).toBe(600);
  expect(latecomer.heard).toEqual(Array.from({ length: 600 }, (_, at) => at + 1));
});
