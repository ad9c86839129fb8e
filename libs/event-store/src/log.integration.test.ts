import { startServers } from "@orrery/testkit/servers";
import { sql } from "kysely";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { appendQuery } from "./append.ts";
import {
  Committer,
  deleteOldReceipts,
  findGaps,
  findReceipt,
  migrate,
  openDatabase,
  ReadModel,
  readHead,
  readRange,
  readTimers,
  Snapshots,
} from "./index.ts";

const servers = await startServers();
const schema = "game";
const options = { ownerUrl: servers.databaseUrl, serviceUrl: servers.databaseUrl, schema, migrations: {} };
await Promise.all([migrate(options), migrate(options)]);
const db = openDatabase({ url: servers.databaseUrl, schema, connections: 5 });
afterAll(() => db.destroy().finally(() => servers.stop()));

const bytes = Uint8Array.of(1);
const moved = (uniqueKey?) => ({ type: "Moved", data: bytes, isPublic: true, uniqueKey });
const receipt = (commandId) => ({ caller: "ann", commandId, bodyHash: bytes, answer: bytes });
const move = (stream, more?) => ({ stream, expectedVersion: 0, atMs: 1, events: [moved()], ...more });
const streamsAfter = async (position) => (await readRange(db, position, 1e9, ["Moved"])).map(({ stream }) => stream);

test("each command of a batch is written whole or not at all, and fails alone", async () => {
  const committer = new Committer(db);
  const { position } = await readHead(db);
  const outcomes = await Promise.allSettled(
    [
      move("a", { events: [moved("key"), moved()], receipt: receipt("1"), timers: { turn: 5 } }),
      move("a", { receipt: receipt("2"), timers: { other: 6 } }),
      move("b", { receipt: receipt("1") }),
      move("c", { events: [moved(), moved("key")], receipt: receipt("3") }),
      move("nul\0"),
      move("d"),
    ].map((commit) => committer.commit(commit)),
  );
  expect(outcomes.map(({ value }) => value?.kind)).toEqual([
    "committed",
    "conflict",
    "repeated",
    "duplicate",
    undefined,
    "committed",
  ]);
  expect(await streamsAfter(position)).toEqual(["a", "a", "d"]);
  expect(await readTimers(db, "a")).toEqual({ version: 2, timers: { turn: 5 } });
  for (const commandId of ["2", "3"]) expect(await findReceipt(db, "ann", commandId)).toBeUndefined();

  await committer.commit(move("a", { expectedVersion: 2, timers: { next: 9 } }));
  expect(await readTimers(db, "a")).toEqual({ version: 3, timers: { next: 9 } });
});

test.each([
  ["nothing", {}, "committed"],
  ["a version", { expectedVersion: 1 }, "conflict"],
  ["a receipt", { receipt: receipt("taken") }, "repeated"],
  ["a unique key", { events: [moved("taken")] }, "duplicate"],
])("with %s in one command's way, the rest of its batch is numbered without a gap", async (name, more, kind) => {
  const committer = new Committer(db);
  await committer.commit(move("taken", { events: [moved("taken")], receipt: receipt("taken") }));
  const { position, publicSequence } = await readHead(db);
  const events = [{ ...moved(), isPublic: false }, moved()];
  const batch = [move(`${name} 1`, { events }), move(`${name} 2`, more), move(`${name} 3`, { events })];
  const outcomes = await Promise.all(batch.map((commit) => committer.commit(commit)));
  expect(outcomes.map((outcome) => outcome.kind)).toEqual(["committed", kind, "committed"]);
  const places = kind === "committed" ? [null, 1, 2, null, 3] : [null, 1, null, 2];
  const { rows } = await sql`select position - ${position} as at, public_sequence - ${publicSequence} as place
    from events where position > ${position} order by position`.execute(db);
  expect(rows).toEqual(places.map((place, index) => ({ at: index + 1, place })));
  expect(await readHead(db)).toEqual({
    position: position + places.length,
    publicSequence: publicSequence + places.at(-1),
  });
});

test("a replica of 0.1.0, which passes one more argument, writes to the same log", async () => {
  const { parameters } = appendQuery([move("older")]);
  const { position } = await readHead(db);
  await sql`select * from append_batch(${sql.join([...parameters, [1]])})`.execute(db);
  expect(await streamsAfter(position)).toEqual(["older"]);
});

test("a version is accepted only when it is the stream's last, and events come back as they were given", async () => {
  const committer = new Committer(db);
  const { position, publicSequence } = await readHead(db);
  const events = [
    { type: "Moved", data: new Uint8Array(), isPublic: true, uniqueKey: 'clé "🜂" {a,b} \\' },
    { type: "Moved", data: Uint8Array.from({ length: 70_000 }, (_, at) => at).subarray(3), isPublic: false },
    moved(),
  ];
  await committer.commit(move("versions", { events, atMs: 2 ** 42 + 2 ** 31 + 7, traceparent: "00-trace" }));
  const outcomes = [];
  for (const expectedVersion of [0, 2, 4, 3]) {
    outcomes.push((await committer.commit(move("versions", { expectedVersion, events: [] }))).kind);
  }
  expect(outcomes).toEqual(["conflict", "conflict", "conflict", "committed"]);
  const { rows } = await sql`select * from events where stream = 'versions' order by version`.execute(db);
  expect(rows).toEqual(
    events.map(({ data, isPublic, uniqueKey }, at) => ({
      position: position + at + 1,
      stream: "versions",
      version: at + 1,
      type: "Moved",
      data: Buffer.from(data),
      at_ms: 2 ** 42 + 2 ** 31 + 7,
      public_sequence: [publicSequence + 1, null, publicSequence + 2][at],
      unique_key: uniqueKey ?? null,
      traceparent: isPublic ? "00-trace" : null,
    })),
  );
});

test.each([
  ["commit", ["slow", "quick"]],
  ["rollback", ["quick"]],
])("an append that is held open until its %s makes no reader skip or stall", async (end, expected) => {
  const { position } = await readHead(db);
  const held = await db.startTransaction().execute();
  await new Committer(held).commit(move(`slow ${end}`));
  const quick = new Committer(db).commit(move(`quick ${end}`));
  await expect.poll(async () => (await sql`select from pg_locks where not granted`.execute(db)).rows).toHaveLength(1);
  expect(await streamsAfter(position)).toEqual([]);

  await held[end]().execute();
  await quick;
  expect(await streamsAfter(position)).toEqual(expected.map((stream) => `${stream} ${end}`));
  expect(await findGaps(db)).toEqual([]);
});

test("of snapshots that are saved together or late, each stream keeps its newest", async () => {
  const snapshots = new Snapshots(db, console);
  const save = (stream, version) => snapshots.save(stream, "code", { version, value: `${stream}${version}` });
  await Promise.all([save("b", 200), save("a", 100), save("b", 100)]);
  await Promise.all([save("b", 150), save("a", 300)]);
  expect(await Promise.all(["a", "b"].map((stream) => snapshots.load(stream, "code", 999)))).toEqual([
    { version: 300, value: "a300" },
    { version: 200, value: "b200" },
  ]);
});

test("receipts last thirty days", async () => {
  const committer = new Committer(db);
  for (const days of [29, 31]) {
    await committer.commit(move(`aged ${days}`, { receipt: receipt(`${days}`) }));
    await sql`update receipts set at = now() - make_interval(days => ${days}) where command_id = ${`${days}`}`.execute(
      db,
    );
  }
  await deleteOldReceipts(db);
  expect(await findReceipt(db, "ann", "29")).toBeDefined();
  expect(await findReceipt(db, "ann", "31")).toBeUndefined();
});

test("an older release starts on a newer release's database", async () => {
  const older = { "1": "create table notes (text text)" };
  await migrate({ ...options, migrations: { ...older, "2": "alter table notes add author text" } });
  await migrate({ ...options, migrations: older });
  expect((await sql`select author from notes`.execute(db)).rows).toEqual([]);
});

test("an event removed behind the log's back is found", async () => {
  await new Committer(db).commit(move("holed", { events: [moved(), moved()] }));
  await sql`alter table events disable trigger append_only; delete from events where stream = 'holed' and version = 1`.execute(
    db,
  );
  expect(await findGaps(db)).toContain("holed is at version 2, but holds 1 events");
});

test("options in the URL add to a service's settings, and replace none", async () => {
  const url = `${servers.databaseUrl}?options=${encodeURIComponent("-c work_mem=5MB -c search_path=public -c synchronous_commit=off")}`;
  await migrate({ ownerUrl: url, serviceUrl: url, schema: "optioned", migrations: {} });
  await using optioned = openDatabase({ url, schema: "optioned", connections: 1 });
  const { rows } = await sql`
    select current_setting('work_mem') as memory, current_setting('synchronous_commit') as commit,
      (select schemaname from pg_tables where tablename = 'events' and schemaname = current_schema())`.execute(
    optioned,
  );
  expect(rows).toEqual([{ memory: "5MB", commit: "on", schemaname: "optioned" }]);
});

test("a statement that recurs is prepared, and outlives a newer release's column", async () => {
  const one = openDatabase({ url: servers.databaseUrl, schema, connections: 1 });
  onTestFinished(() => one.destroy());
  await sql`create table jottings as select 1 as id`.execute(db);
  const read = async () => (await sql`select * from jottings where id = ${1}`.execute(one)).rows;
  for (let use = 0; use < 3; use++) await read();
  const { rows } = await sql`select statement from pg_prepared_statements`.execute(one);
  expect(rows).toEqual([{ statement: "select * from jottings where id = $1" }]);
  await sql`alter table jottings add text text`.execute(db);
  await expect(read()).rejects.toMatchObject({ code: "unavailable" });
  expect(await read()).toEqual([{ id: 1, text: null }]);
});

test("a read model tells exactly whether a player has reached a limit, and catches up only near it", async () => {
  const model = new ReadModel(db, {
    name: "claims",
    version: 1,
    eventTypes: ["Claimed"],
    tables: { claims: { columns: "player_id text" } },
    decode: ({ data }) => ({ player_id: Buffer.from(data).toString() }),
    apply: (tables, rows) => tables.insertInto("claims").values(rows).execute(),
  });
  await model.catchUp();
  const countOf = async (tables) =>
    (await tables.selectFrom("claims").selectAll().where("player_id", "=", "ann").execute()).length;
  const isBehind = async () =>
    (await db.selectFrom("projections").selectAll().executeTakeFirst()).position < (await readHead(db)).position;
  const seen = [];
  for (const player of ["ann", "bob", "bob", "anna", "ann", "ann"]) {
    const events = [{ type: "Claimed", data: Buffer.from(player), isPublic: false }];
    await new Committer(db).commit(move(crypto.randomUUID(), { events }));
    seen.push(`${await model.reaches(3, "ann", countOf)} ${(await isBehind()) ? "behind" : "caught up"}`);
  }
  expect(seen).toEqual([...Array(4).fill("false behind"), "false caught up", "true caught up"]);
});
