import { join } from "node:path";
import { migrate, openDatabase } from "@orrery/event-store";
import { query, serviceUrls, withDatabase } from "@orrery/local";
import { runOrrery } from "@orrery/testkit/platform";
import { startPooler } from "@orrery/testkit/pooler";
import { scratchFolder, startLocalServers } from "@orrery/testkit/servers";
import { sql } from "kysely";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { ensurePrograms } from "../../deploy/local/install.js";
import { untilDatabaseAnswers } from "../../libs/runtime/src/start-up.ts";
import { balanceOf, expectVerified, knock, prize, startBallotPlatform } from "../faults/table.ts";
import { expectPlayable } from "./playable.ts";

ensurePrograms(["postgres", "nats-server", "pgbouncer"]);
const [servers, scratch] = [await startLocalServers(), scratchFolder()];
afterAll(() => Promise.all([servers.stop(), scratch.remove()]));

async function pooled(options) {
  const direct = await servers.createDatabase();
  const { url, stop } = await startPooler(direct, options);
  onTestFinished(stop);
  return { url, direct };
}

async function platformOn(DATABASE_URL) {
  const platform = await startBallotPlatform({ servers, replicas: 1, env: { DATABASE_URL } });
  onTestFinished(() => platform.stop());
  return platform;
}

const migrateOn = (url, schema = "game") => migrate({ ownerUrl: url, serviceUrl: url, schema, migrations: {} });

test("behind a pooler in session mode that looks roles up, each service plays under its own", async () => {
  const { url, direct } = await pooled({ mode: "session", looksUpRoles: true });
  await expectPlayable(await platformOn(url));
  const owners = await query(
    direct,
    "select distinct tableowner from pg_tables where tablename like 'read\\_%entries'",
  );
  expect(owners).toEqual([{ tableowner: expect.stringMatching(/_wallet$/) }]);
  expect(await query(direct, "select from pg_roles where rolname like 'orrery\\_trial%'")).toEqual([]);
});

test("in transaction mode, services share one role and four connections, also through a failover", async () => {
  const { url, direct } = await pooled({ mode: "transaction", size: 4 });
  const platform = await platformOn(url);
  const { play, watch, players } = await expectPlayable(platform);
  expect((await platform.orrery("rebuild", "wallet")).code).toBe(0);

  const standby = await servers.postgres.startStandby();
  await standby.lag();
  await play(0, knock);
  await play(0, prize(10, "lost"));
  await expect.poll(balanceOf(players[0])).toBe(15);
  const seen = await watch(0);
  await standby.promote();
  await expect.poll(() => seen.latest().knocks).toBe(30);
  await play(0, prize(100, "new"));
  await expect.poll(balanceOf(players[0])).toBe(105);
  await expectVerified(platform);
  expect(await query(direct, "select from pg_tables where schemaname = 'public'")).toEqual([]);
});

test("a statement sent before a failover behind the pooler was noticed writes nothing", async () => {
  const { url, direct } = await pooled({ mode: "transaction" });
  await query(direct, "create schema game; create table game.notes (text text)");
  const db = openDatabase({ url, schema: "game", connections: 1 });
  onTestFinished(() => db.destroy());
  await sql`insert into notes values ('before')`.execute(db);
  await servers.crashPostgres();
  await servers.startPostgres();
  await expect.poll(() => query(url, "select")).toHaveLength(1);
  await expect(sql`insert into notes values ('stale')`.execute(db)).rejects.toMatchObject({ code: "unavailable" });
  await sql`insert into notes values ('after')`.execute(db);
  expect(await query(direct, "select text from game.notes")).toEqual([{ text: "before" }, { text: "after" }]);
});

test("migrations, a backup and a restore leave no lock and no setting on the pooler's connections", async () => {
  const [from, to] = [await pooled({ mode: "transaction", size: 1 }), await pooled({ mode: "transaction", size: 1 })];
  const left = `select current_setting('search_path') as path, current_setting('row_security') as security,
    current_setting('application_name') as name, (select count(*) from pg_locks where locktype = 'advisory') as locks`;
  const untouched = await query(from.url, left);
  await Promise.all([from.url, from.url, to.url].map((url) => migrateOn(url, "wallet")));
  await query(from.url, "insert into wallet.contents values ('hash', 'body')");

  const file = join(scratch.path, "pooled.backup");
  expect(await runOrrery(["backup", file], { DATABASE_URL: from.url })).toMatchObject({ code: 0, stderr: "" });
  const restored = await runOrrery(["restore", file], { DATABASE_URL: to.url, NATS_URL: servers.natsUrl });
  expect(restored).toMatchObject({ code: 0, stderr: "" });
  expect(await query(to.url, "select hash from wallet.contents")).toEqual([{ hash: "hash" }]);
  for (const { url } of [from, to]) expect(await query(url, left)).toEqual(untouched);
});

test("replicas that start together on the pooler's used connections each find what the other has made", async () => {
  const { url } = await pooled({ mode: "transaction", size: 3 });
  for (let round = 0; round < 8; round++) await Promise.all([0, 1, 2].map(() => migrateOn(url, `game_${round}`)));
  expect(await query(url, "select from pg_tables where tablename = 'events'")).toHaveLength(8);
});

test("what the pooler will never accept ends the start, with the reason", async () => {
  const { url } = await pooled({ mode: "transaction" });
  const start = (wrong) => untilDatabaseAnswers({ warn() {} }, () => migrateOn(wrong));
  await expect(start(`${url}?options=-c%20geqo%3Doff`)).rejects.toThrow(/unsupported startup parameter.*take it out/);
  await expect(start(withDatabase(url, "unlisted"))).rejects.toThrow("no such database");
  await expect(start(Object.assign(new URL(url), { password: "wrong" }).href)).rejects.toThrow("authentication failed");
  await expect(start(Object.assign(new URL(url), { username: "unlisted" }).href)).rejects.toThrow(
    "authentication failed",
  );
  await expect(start((await pooled({ mode: "statement" })).url)).rejects.toThrow(
    /PostgreSQL says: .*statement pooling/,
  );
  expect(await serviceUrls(url, "a secret")).toBeUndefined();
});
