import { AdminServiceDefinition as Admin } from "@orrery/protocol/platform/v1/admin";
import { connect, follow } from "@orrery/testkit/players";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { plant } from "../harness/plant.ts";
import {
  as,
  Ballot,
  balanceOf,
  causesOf,
  expectVerified,
  knock,
  openTable,
  prize,
  query,
  replicasOf,
  startBallotPlatform,
  UNTHROTTLED,
  Wallet,
} from "./table.ts";

const platform = await startBallotPlatform({ env: UNTHROTTLED });
afterAll(() => platform.stop());
beforeEach(() => platform.ready());

const ledgerTable = async () =>
  `wallet.read_${(await query(platform, "select generation from wallet.projections where is_live"))[0].generation}_entries`;

test("PostgreSQL crashing under load ends no process, and each move counts once", async () => {
  const { play, read, watch } = await openTable(platform, 4);
  const pids = () =>
    ["ballot", "wallet", "identity", "gateway"].flatMap((name) => [0, 1].map((at) => platform.pid(name, at)));
  const [before, seen] = [pids(), await watch(0)];
  let [confirmed, isPlaying] = [0, true];
  const playing = Promise.all(
    [0, 1, 2, 3].map(async (seat) => {
      for (; isPlaying; confirmed++) await play(seat, knock);
    }),
  );
  for (const _ of [1, 2]) {
    const earlier = confirmed;
    await expect.poll(() => confirmed).toBeGreaterThan(earlier + 20);
    await platform.servers.crashPostgres();
    await platform.servers.startPostgres();
  }
  isPlaying = false;
  await playing;
  expect((await read(0)).knocks).toBe(confirmed);
  await expect.poll(() => seen.latest().knocks).toBe(confirmed);
  expect(pids()).toEqual(before);
});

test("a commit whose answer the database never sent is settled by its command id", async () => {
  const { play, read } = await openTable(platform, 1);
  // A commit waits for a standby that does not exist only after it is written, so ending it there hides its outcome.
  const standby = (name) =>
    query(platform, `alter system set synchronous_standby_names = '${name}'`).then(() =>
      query(platform, "select pg_reload_conf()"),
    );
  const waiting = "from pg_stat_activity where wait_event = 'SyncRep' and query like '%append%'";
  await standby("nobody");
  let confirmed = 0;
  let isPlaying = true;
  const playing = (async () => {
    for (; isPlaying; confirmed++) await play(0, knock);
  })();
  await expect.poll(() => query(platform, `select pg_terminate_backend(pid) ${waiting}`)).not.toEqual([]);
  await standby("");
  isPlaying = false;
  await playing;
  expect((await read(0)).knocks).toBe(confirmed);
});

test("with NATS down play goes on and views catch up; with its data gone every reward arrives once", async () => {
  const { ballotId, players, play, watch } = await openTable(platform, 2);
  const balance = follow(players[0].client, Wallet, "getBalance", {});
  await play(0, prize(1, "before"));
  await expect.poll(balance.latest).toEqual({ balance: 1 });

  const seen = await watch(1);
  await platform.servers.stopNats();
  // One of these commits on the replica that does not hold the watch, and its hint is lost.
  for (const [at, replica] of replicasOf(platform, "ballot").entries()) {
    await replica.call(Ballot, "play", { ballotId, move: knock }, as(players[0]));
    await expect.poll(() => seen.latest().knocks).toBe(at + 1);
  }
  await play(0, prize(10, "during"));
  await platform.kill("ballot");
  await platform.servers.wipeNats();
  await expect.poll(balance.latest).toEqual({ balance: 11 });

  await platform.servers.wipeNats();
  await play(0, prize(10, "during"));
  await play(0, prize(100, "after"));
  await expect.poll(balance.latest).toEqual({ balance: 111 });
  expect(await causesOf(players[0].client)).toEqual(["after", "during", "before"]);
  await expectVerified(platform);
});

test("an event that is too large for the bus is refused, and so blocks no later one", async () => {
  const { ballotId, players, play } = await openTable(platform, 1);
  const huge = { ballotId, move: prize(5, "x".repeat(2 * 1024 * 1024)) };
  const [replica] = replicasOf(platform, "ballot");
  await expect(replica.call(Ballot, "play", huge, as(players[0]))).rejects.toMatchObject({ code: "too_large" });
  await play(0, prize(7, "fine"));
  await expect.poll(balanceOf(players[0])).toBe(7);
});

test("a reward is paid once even when its receipt and the wallet's cursor are gone", async () => {
  const { players, play } = await openTable(platform, 1);
  await play(0, prize(5, "old"));
  await expect.poll(balanceOf(players[0])).toBe(5);
  await query(platform, "delete from wallet.receipts; delete from wallet.cursors");
  await play(0, prize(7, "new"));
  await expect.poll(balanceOf(players[0])).toBe(12);
  await expectVerified(platform);
  expect(await causesOf(players[0].client)).toEqual(["new", "old"]);
});

test("verify finds a wrong row, snapshot and timer, and rebuild mends them without paying again", async () => {
  const { ballotId, players, play, read } = await openTable(platform, 1, 3_600_000);
  await Promise.all(Array.from({ length: 120 }, () => play(0, knock)));
  await play(0, prize(5, "gift"));
  await expect.poll(() => causesOf(players[0].client)).toEqual(["gift"]);
  await expectVerified(platform);

  const stream = `ballot.box.${ballotId}`;
  await query(platform, `update ${await ledgerTable()} set coins = 6 where player_id = $1`, players[0].playerId);
  await query(platform, "update ballot.snapshots set version = version - 1 where stream = $1", stream);
  await query(platform, "delete from ballot.timers where stream = $1", stream);
  const { code, stdout } = await platform.orrery("verify");
  expect(code).toBe(1);
  for (const problem of [
    "1 rows that the log does not give",
    "add up to 6, not 5",
    "snapshot differs",
    "timers differ",
  ]) {
    expect(stdout).toContain(problem);
  }

  let isRebuilding = true;
  const reading = (async () => {
    while (isRebuilding) expect(await causesOf(players[0].client)).toEqual(["gift"]);
  })();
  expect((await platform.orrery("rebuild", "all")).code).toBe(0);
  isRebuilding = false;
  await reading;
  await expectVerified(platform);
  expect(await balanceOf(players[0])()).toBe(5);
  expect((await read(0)).knocks).toBe(120);
});

test("a restart loads a long stream from its snapshot, unless other code saved it", async () => {
  const { ballotId, play, read } = await openTable(platform, 1);
  await Promise.all(Array.from({ length: 120 }, () => play(0, knock)));
  const change = (how) =>
    query(platform, `update ballot.snapshots set ${how} where stream = $1 returning 1`, `ballot.box.${ballotId}`);
  // A snapshot that claims to be one event older makes that event count twice, which shows that it was used.
  await expect.poll(() => change("version = version - 1")).toHaveLength(1);
  await platform.kill("ballot");
  expect((await read(0)).knocks).toBe(121);
  await change("code_hash = 'other'");
  await platform.kill("ballot");
  expect((await read(0)).knocks).toBe(120);
});

test("a read model whose table is dropped fills again by itself", async () => {
  const { players, play } = await openTable(platform, 1);
  await play(0, prize(5, "gift"));
  await expect.poll(() => causesOf(players[0].client)).toEqual(["gift"]);
  await query(platform, `drop table ${await ledgerTable()}`);
  expect(await causesOf(players[0].client)).toEqual(["gift"]);
});

test("a read model that cannot apply its events shows as lag, until it can", async () => {
  const { play } = await openTable(platform, 1);
  const [[wallet], table] = [replicasOf(platform, "wallet"), await ledgerTable()];
  const lag = async () => (await wallet.call(Admin, "getStatus", {})).projectionLags.ledger;
  await query(platform, `alter table ${table} add constraint stuck check (false) not valid`);
  await play(0, prize(5, "held"));
  await expect.poll(lag).toBeGreaterThan(0);
  await query(platform, `alter table ${table} drop constraint stuck`);
  await expect.poll(lag).toBe(0);
});

test("after a dump is restored into a new cluster, the relay and the read models carry on", async () => {
  const { ballotId, players, play } = await openTable(platform, 1);
  await play(0, prize(5, "before"));
  await expect.poll(() => causesOf(players[0].client)).toEqual(["before"]);

  const servers = await startServers();
  onTestFinished(() => servers.stop());
  await servers.restore(await platform.servers.dump());
  const moved = await startBallotPlatform({ servers });
  onTestFinished(() => moved.stop());
  const client = connect(moved.gatewayUrls[0], players[0].token);
  await client.call(Ballot, "play", { ballotId, move: prize(7, "after") });
  await expect.poll(() => causesOf(client)).toEqual(["after", "before"]);
  expect((await moved.orrery("rebuild", "wallet")).code).toBe(0);
  await expectVerified(moved);
});

test("an event that can never succeed is parked in plain sight, and blocks no later one", async () => {
  const { players, play } = await openTable(platform, 1);
  await play(0, prize(5, "not a cause"));
  await play(0, prize(7, "fine"));
  await expect.poll(balanceOf(players[0])).toBe(7);
  const [wallet] = replicasOf(platform, "wallet");
  expect((await wallet.call(Admin, "getStatus", {})).parked).toMatchObject([
    { source: "ballot", reason: expect.stringContaining("invalid_cause") },
  ]);
  expect(await wallet.call(Admin, "retryParked", {})).toEqual({ succeeded: 0, stillParked: 1 });
  expect((await platform.orrery("verify")).code).toBe(1);

  await query(platform, "update wallet.parked_events set type = 'orrery.newer.v1.Unheard'");
  expect(await wallet.call(Admin, "retryParked", {})).toEqual({ succeeded: 0, stillParked: 1 });
});

test("a replica that meets an event of a newer release answers unavailable", async () => {
  const { ballotId, players } = await openTable(platform, 1);
  const events = [{ type: "Invented", data: new Uint8Array(), isPublic: false }];
  await plant(platform, `ballot.box.${ballotId}`, { expectedVersion: 1, events });
  for (const replica of replicasOf(platform, "ballot")) {
    await expect(replica.call(Ballot, "play", { ballotId, move: knock }, as(players[0]))).rejects.toMatchObject({
      code: "unavailable",
    });
  }
});
