import { readPublic } from "@orrery/event-store";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, expect, test } from "vitest";
import { startReplica } from "../test/replica.ts";
import { EventStream } from "./event-stream.ts";
import { headersOf } from "./messages.ts";

const servers = await startServers();
afterAll(() => servers.stop());

test("replicas that replace a stream at the same moment leave one that keeps its messages", async () => {
  const replicas = [await startReplica(servers, "first"), await startReplica(servers, "second")];
  const streams = replicas.map(({ db, bus, log }) => new EventStream({ service: "contested", bus, log, locks: db }));
  const { jetStream } = replicas[0].bus;
  for (let round = 0; round < 20; round++) {
    const stale = await streams[0].info();
    await Promise.all(streams.map((stream) => stream.delete(stale).then(() => stream.info())));
    const { seq } = await jetStream.jetstream().publish("events.contested.Won", `round ${round}`);
    expect(seq).toBe(1);
    await streams[1].delete(stale);
    expect((await jetStream.streams.getMessage(streams[0].name, { seq }))?.string()).toBe(`round ${round}`);
  }
});

test.each([3, 40])("a stream of %i that ends well, but cannot give its first event, is filled again", async (count) => {
  const source = `holed${count}`;
  const { db, bus, relay, emit } = await startReplica(servers, source);
  await relay.loop.stop();
  await emit(...Array(count).fill("Won"));
  await new EventStream({ service: source, bus, log: console, locks: db }).info();
  for (const event of await readPublic(db, 0, count)) {
    const headers = headersOf({ ...event, type: `${source}.Won`, traceparent: "", epoch: db.epoch.id });
    await bus.jetStream.jetstream().publish(`events.${source}.Won`, event.data, event.sequence > 1 ? { headers } : {});
  }

  const restarted = await startReplica(servers, source);
  await expect.poll(() => restarted.relay.relayedSequence).toBe(count);
  const reader = await startReplica(servers, `${source}_reader`, [`${source}.Won`]);
  await expect.poll(() => reader.heard).toEqual(Array.from({ length: count }, (_, at) => at + 1));
});
