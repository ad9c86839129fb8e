import { Bus } from "@orrery/bus";
import { migrate, ReadModel } from "@orrery/event-store";
import { loadDescriptors } from "@orrery/protocol/descriptors";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { openDatabases } from "./databases.ts";
import { ModuleGraph } from "./pinning/module-graph.ts";
import { Replica } from "./replica.ts";
import { Service } from "./service.ts";
import { startWhenCurrent } from "./start-up.ts";
import { EventCodec } from "./streams/event-codec.ts";

const servers = await startServers();
afterAll(() => servers.stop());
const HOUR_MS = 3_600_000;
const log = { warn() {}, error() {}, info() {} };
const shared = {
  registry: loadDescriptors(),
  graph: new ModuleGraph(import.meta.resolve("./pages.ts")),
  secret: "s",
  log,
};

const Changed = {
  $type: "Changed",
  encode: (event) => ({ finish: () => Buffer.from(JSON.stringify(event)) }),
  decode: (bytes) => JSON.parse(Buffer.from(bytes).toString()),
};
/** Five-second turns. Players count down to one that has a grace, and bots wait for one that has none. */
const turns = (graceMs) => ({
  initial: { turn: 0, dueAtMs: 0 },
  decide: (_, __, { nowMs }) => ({ accepted: true, events: [{ type: "Changed", turn: 1, dueAtMs: nowMs + 5000 }] }),
  evolve: (state, event) => ({ ...state, ...event }),
  clock: {
    deadlines: ({ turn, dueAtMs }) => (turn ? [{ step: `turn:${turn}`, dueAtMs, graceMs }] : []),
    expire: ({ turn, dueAtMs }, _, { nowMs }) => [
      { type: "Changed", turn: turn + 1, dueAtMs: nowMs + 5000, wasEarly: nowMs < dueAtMs },
    ],
    extend: (_, dueAtMs) => ({ type: "Changed", dueAtMs }),
  },
});

let [schema, schemas, nowMs] = ["", 0, 0];
beforeEach(async () => {
  [schema, nowMs] = [`game${schemas++}`, 100 * HOUR_MS];
  await migrate({ ownerUrl: servers.databaseUrl, serviceUrl: servers.databaseUrl, schema, migrations: {} });
});

function newReplica(graceMs?) {
  const [databases, bus] = [openDatabases(servers.databaseUrl, schema, 5), new Bus(servers.natsUrl, log)];
  const codec = new EventCodec({ Changed }, []);
  const replica = new Replica({ ...shared, service: schema, codec, databases, bus, now: () => nowMs });
  onTestFinished(async () => {
    await replica.stop();
    await Promise.all([bus.close(), databases.close()]);
  });
  const service = new Service(replica);
  const matches = service.streams({ kind: "match", rules: turns(graceMs) });
  const firesInMs = async () => (await replica.db.selectFrom("timers").selectAll().execute())[0].fire_at_ms - nowMs;
  return {
    replica,
    firesInMs,
    begin: () => matches.execute(service.ownCall(), "m", {}),
    read: () => matches.read("m"),
  };
}

test("a clock set back an hour gives a five-second turn five seconds, and players see that", async () => {
  const [one, other] = [newReplica(5000), newReplica(5000)];
  for (const { replica } of [one, other]) replica.start();
  await one.begin();
  nowMs -= HOUR_MS;
  await expect.poll(one.read).toMatchObject({ turn: 1, dueAtMs: nowMs + 5000 });
  nowMs += 5000;
  await expect.poll(other.read).toMatchObject({ turn: 2, dueAtMs: nowMs + 5000, wasEarly: false });
});

test("deadlines that cannot be moved keep their pace too, though the clock went back while nothing ran", async () => {
  const { replica, begin, read, firesInMs } = newReplica();
  await begin();
  nowMs -= HOUR_MS;
  replica.start();
  for (const turn of [2, 3]) {
    await expect.poll(firesInMs).toBe(5000);
    nowMs += 5000;
    await expect.poll(read).toMatchObject({ turn, wasEarly: false });
  }
});

/** A replica whose read model applies nothing until it is let go. */
function withReadModel(version) {
  const made = newReplica();
  const [reached, gate] = [Promise.withResolvers(), Promise.withResolvers()];
  function apply() {
    reached.resolve();
    return gate.promise;
  }
  const projection = { name: "turns", version, tables: {}, eventTypes: ["Changed"], decode: (event) => event, apply };
  made.replica.readModels.push(new ReadModel(made.replica.db, projection));
  onTestFinished(() => gate.resolve());
  return { ...made, isApplying: reached.promise, letGo: gate.resolve };
}

test("a replica waits for a new version of its read model, and not for one that nobody else has", async () => {
  const old = withReadModel(1);
  await old.begin();
  await startWhenCurrent(old.replica);
  old.letGo();
  await old.replica.readModels[0].caughtUp;

  const next = withReadModel(2);
  const ready = startWhenCurrent(next.replica);
  expect(await Promise.race([ready.then(() => "ready"), next.isApplying.then(() => "building")])).toBe("building");
  next.letGo();
  await ready;
});
