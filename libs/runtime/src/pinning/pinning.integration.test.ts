import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Bus } from "@orrery/bus";
import { migrate } from "@orrery/event-store";

import { loadDescriptors } from "@orrery/protocol/descriptors";
import { scratchFolder, startServers } from "@orrery/testkit/servers";
import { sql } from "kysely";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { verifyStreams } from "../admin/audit-streams.ts";
import { repin } from "../admin/repin.ts";
import { openDatabases } from "../databases.ts";
import { Replica } from "../replica.ts";
import { Service } from "../service.ts";
import { EventCodec } from "../streams/event-codec.ts";
import { ModuleGraph } from "./module-graph.ts";

const [servers, scratch] = [await startServers(), scratchFolder()];
afterAll(() => servers.stop().finally(() => scratch.remove()));
const log = { warn() {}, error() {}, info() {} };
const registry = loadDescriptors();

const GAME = `
import { COINS, LABEL } from "./numbers.ts";
const Earned = {
  $type: "Earned",
  encode: () => ({ finish: () => new Uint8Array() }),
  decode: () => ({}),
};
export const game = {
  events: { Earned },
  initial: { coins: 0, history: [] as number[] },
  decide: () => ({ accepted: true, events: [{ type: "Earned" }] }),
  evolve: ({ coins, history }: { coins: number; history: number[] }) => ({ coins: coins + COINS(), history }),
  view: ({ coins }: { coins: number }) => LABEL + coins,
  clock: {
    deadlines: ({ coins }: { coins: number }) => (coins < 3 * COINS() ? [{ step: "after " + coins, dueAtMs: 1000 }] : []),
    expire: () => [{ type: "Earned" }],
  },
};`;

let [schema, releases] = ["", 0];
beforeEach(async () => {
  schema = `game${releases}`;
  await migrate({ ownerUrl: servers.databaseUrl, serviceUrl: servers.databaseUrl, schema, migrations: {} });
});

/** A replica of a release whose rules have these numbers. */
async function release({ coins = "5", label = "coins: ", secret = "secret", isPinned = true, source = GAME } = {}) {
  const folder = join(scratch.path, String(releases++), "src");
  mkdirSync(join(folder, "rules"), { recursive: true });
  writeFileSync(join(folder, "main.ts"), 'import { game } from "./rules/game.ts";');
  writeFileSync(join(folder, "rules/game.ts"), source);
  writeFileSync(join(folder, "rules/numbers.ts"), `export const [COINS, LABEL] = [() => ${coins}, "${label}"];`);
  const { game } = await import(pathToFileURL(join(folder, "rules/game.ts")).href);
  const [databases, bus] = [openDatabases(servers.databaseUrl, schema, 4), new Bus(servers.natsUrl, log)];
  const clock = { nowMs: 0 };
  const graph = new ModuleGraph(pathToFileURL(join(folder, "main.ts")).href);
  const codec = new EventCodec(game.events, []);
  const now = () => clock.nowMs;
  const replica = new Replica({ service: schema, codec, registry, graph, databases, bus, now, secret, log });
  onTestFinished(async () => {
    await replica.stop();
    await Promise.all([bus.close(), databases.close()]);
  });
  const service = new Service(replica);
  const matches = isPinned
    ? await service.pinnedStreams({ kind: "match", sources: { game }, rules: (sources) => sources.game })
    : service.streams({ kind: "match", rules: game });
  return {
    replica,
    clock,
    earn: (id) => matches.execute(service.ownCall(), id, {}),
    view: (id) => matches.view(id, (state, { rules }) => rules.view(state)).current(),
    verify: () => verifyStreams(replica, () => {}),
  };
}

test("a match keeps the rules that it began with, in its moves, views and deadlines", async () => {
  await (await release()).earn("old");
  const later = await release({ coins: "-7", label: "gold: " });
  await Promise.all([later.earn("old"), later.earn("new")]);
  expect([await later.view("old"), await later.view("new")]).toEqual(["coins: 10", "gold: -7"]);

  later.clock.nowMs = 1000;
  later.replica.start();
  await expect.poll(() => later.view("old")).toBe("coins: 15");
  expect(await later.verify()).toEqual([]);
});

test("a match that names no rules keeps the first that the database met", async () => {
  await (await release({ isPinned: false })).earn("old");
  await release();
  expect(await (await release({ coins: "1" })).view("old")).toBe("coins: 5");
});

test("a mended view reaches earlier matches when asked, and a change to their past does not", async () => {
  const first = await release();
  await first.earn("old");
  const changed = await release({ coins: "6" });
  expect(await repin(changed.replica)).toEqual({
    repinned: 0,
    keptCount: 1,
    kept: [`${schema}.match.old: today's rules reach another state at version 1 (Earned)`],
  });

  const mended = await release({ label: "mended: " });
  expect(await mended.view("old")).toBe("coins: 5");
  expect(await repin(mended.replica)).toEqual({ repinned: 1, keptCount: 0, kept: [] });
  expect([await mended.view("old"), await first.view("old")]).toEqual(["mended: 5", "mended: 5"]);
  expect(await mended.verify()).toEqual([]);
});

test("verify fails when a log no longer leads to the state that it had", async () => {
  const impure = await release({ coins: "Number(process.env.PINNING_TEST_COINS ?? 5)" });
  await impure.earn("old");
  expect(await impure.verify()).toEqual([]);
  process.env.PINNING_TEST_COINS = "6";
  expect(await impure.verify()).toEqual([expect.stringContaining("does not reach the state that it had")]);
});

test("stored rules run only if this installation signed them, or its owner restored them", async () => {
  await (await release({ secret: "somebody else's" })).earn("old");
  const later = await release({ coins: "1" });
  await expect(later.view("old")).rejects.toThrow("another ORRERY_SECRET");
  await sql`update rule_bundles set is_restored = true`.execute(later.replica.db);
  expect(await later.view("old")).toBe("coins: 5");

  await sql`update rule_bundles set body = body || ' '`.execute(later.replica.db);
  await expect((await release({ coins: "2" })).view("old")).rejects.toThrow("damaged");
});

test("rules that are running when the secret changes are signed again", async () => {
  await (await release({ secret: "the old one" })).earn("old");
  await release();
  expect(await (await release({ coins: "1" })).view("old")).toBe("coins: 5");
});

test("a service's own role can add rules, and can neither change nor vouch for any", async () => {
  await release();
  const url = Object.assign(new URL(servers.databaseUrl), { username: schema, password: "its own" }).href;
  await migrate({ ownerUrl: servers.databaseUrl, serviceUrl: url, schema, migrations: {} });
  const { queries, close } = openDatabases(url, schema, 4);
  onTestFinished(close);
  const add = (is_restored) =>
    queries.insertInto("rule_bundles").values({ hash: "h", kind: "k", body: "", signature: "", is_restored }).execute();
  await expect(add(true)).rejects.toThrow("row-level security");
  await add(false);
  const changed = await queries.updateTable("rule_bundles").set({ is_restored: true }).executeTakeFirst();
  expect(changed.numUpdatedRows).toBe(0n);
});

test("a rule that changes its state cannot reach another stream's", async () => {
  const source = GAME.replace("coins + COINS(), history", "history.push(1), history");
  const careless = await release({ source, isPinned: false });
  await careless.earn("one");
  await careless.earn("other");
  expect(await careless.view("other")).toBe("coins: 1");
});

test("snapshots follow the service's own code, and whatever its rules import", async () => {
  const [one, same, other] = [await release(), await release(), await release({ coins: "6" })];
  expect(same.replica.codeHash).toBe(one.replica.codeHash);
  expect(other.replica.codeHash).not.toBe(one.replica.codeHash);
});
