import { Committer, migrate, openDatabase } from "@orrery/event-store";
import { expect, onTestFinished } from "vitest";
import { Bus, Consumer, Relay } from "../src/index.ts";

export const UNWANTED = Uint8Array.of(255);

/** A replica that relays its service's events, and reacts to these types. */
export async function startReplica(
  { databaseUrl: url, natsUrl, isAlone = false },
  service,
  types = [],
  react = async (_event, _commandId) => {},
) {
  await migrate({ ownerUrl: url, serviceUrl: url, schema: service, migrations: {} });
  const [heard, commandIds, warnings] = [[], [], []];
  const log = { info() {}, warn: (...words) => warnings.push(words.at(-1)), error() {} };
  const [db, bus] = [openDatabase({ url, schema: service, connections: 4 }), new Bus(natsUrl, log)];
  const reaction = {
    async react(event, commandId) {
      await react(event, commandId);
      heard.push(event.sequence);
      commandIds.push(commandId);
    },
    laneOf: () => undefined,
    wants: ({ data }) => data[0] !== UNWANTED[0],
  };
  const consumer =
    types.length > 0
      ? new Consumer({
          db,
          lookups: db,
          bus,
          log,
          isAlone: () => isAlone,
          reactions: new Map(types.map((type) => [type, reaction])),
        })
      : undefined;
  const relay = new Relay({ service, db, locks: db, bus, log, fullName: (type) => `${service}.${type}` });
  let stopping: Promise<unknown> | undefined;
  const stop = () =>
    (stopping ??= Promise.all([consumer?.stop(), relay.loop.stop()]).then(() =>
      Promise.all([bus.close(), db.destroy()]),
    ));
  onTestFinished(stop);
  await expect.poll(() => bus.isConnected).toBe(true);

  async function emitAt(atMs, emitted, data = Uint8Array.of(1)) {
    const events = emitted.map((type) => ({ type, data, isPublic: true }));
    await new Committer(db).commit({ stream: crypto.randomUUID(), expectedVersion: 0, atMs, events });
    relay.loop.wake();
  }
  const emit = (...emitted) => emitAt(Date.now(), emitted);
  const cursorOn = async (source) => (await consumer.positions()).get(source);
  return { db, bus, log, relay, consumer, emit, emitAt, heard, commandIds, warnings, cursorOn, stop };
}
