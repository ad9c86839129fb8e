import { startLocalServers } from "@orrery/testkit/servers";
import { afterAll, beforeEach, expect, test } from "vitest";
import { ensurePrograms } from "../../deploy/local/install.js";
import {
  as,
  Ballot,
  balanceOf,
  causesOf,
  expectVerified,
  knock,
  openTable,
  prize,
  replicasOf,
  startBallotPlatform,
  UNTHROTTLED,
} from "./table.ts";

ensurePrograms(["postgres", "nats-server"]);
const servers = await startLocalServers();
const { postgres } = servers;
const platform = await startBallotPlatform({ servers, replicas: { ballot: 2 }, env: UNTHROTTLED });
afterAll(() => platform.stop().finally(() => servers.stop()));
beforeEach(() => platform.ready());

const pids = () => [platform.pid("wallet"), platform.pid("ballot", 0), platform.pid("ballot", 1)];
const waits = () => platform.logs().match(/^\[wallet.*Events of ballot wait/gm)?.length ?? 0;

test("after a lagging standby is promoted, no lost reward is paid, and every new one is, once", async () => {
  const { players, play, watch } = await openTable(platform, 1);
  const [balance, before] = [balanceOf(players[0]), pids()];
  await play(0, prize(1, "kept"));
  await expect.poll(balance).toBe(1);
  const standby = await postgres.startStandby();
  await standby.lag();
  for (const cause of ["lost", "again"]) await play(0, prize(10, cause));
  await play(0, knock);
  await expect.poll(balance).toBe(21);
  const seen = await watch(0);

  // The wallet comes to the bus before the game's relay can mend it.
  platform.freeze("ballot");
  await standby.promote();
  await expect.poll(waits).toBe(1);
  expect(await balance()).toBe(1);
  platform.wake("ballot");
  await expect.poll(() => seen.latest().knocks).toBe(0);
  await play(0, prize(100, "new"));
  await play(0, prize(10, "again"));
  await expect.poll(() => causesOf(players[0].client)).toEqual(["again", "new", "kept"]);
  expect(await balance()).toBe(111);
  await expectVerified(platform);
  expect(pids()).toEqual(before);
});

test("a replica that slept through a failover neither shows nor builds on what it remembers", async () => {
  const { ballotId, players } = await openTable(platform, 2);
  const [awake, asleep] = replicasOf(platform, "ballot");
  const play = (replica, move) => replica.call(Ballot, "play", { ballotId, move }, as(players[0], crypto.randomUUID()));
  const standby = await postgres.startStandby();
  await standby.lag();
  await play(asleep, knock);

  platform.freeze("ballot", 1);
  await standby.promote();
  // The stream comes back to the very version that the sleeper holds.
  await expect.poll(() => play(awake, prize(1, "other"))).toBeDefined();
  platform.wake("ballot", 1);
  const answers = [];
  await expect.poll(async () => answers.push(await play(asleep, knock))).toBe(1);
  expect(answers).toEqual([{ knocks: 1 }]);
  for (let move = 0; move < 100; move++) await play(asleep, knock);
  await expectVerified(platform);
});

test("after a recovery to an earlier time with the services stopped, the bus's lost future does not act", async () => {
  const { players, play } = await openTable(platform, 1);
  const point = await postgres.markRestorePoint();
  await play(0, prize(10, "lost"));
  await expect.poll(balanceOf(players[0])).toBe(10);
  await Promise.all([platform.stopService("ballot"), platform.stopService("wallet")]);
  await point.recover();
  const waitsBefore = waits();
  await platform.startService("wallet");
  await expect.poll(waits).toBeGreaterThan(waitsBefore);
  await platform.startService("ballot");
  await play(0, prize(100, "new"));
  await expect.poll(() => causesOf(players[0].client)).toEqual(["new"]);
  await expectVerified(platform);
});

test("a replica starts again when the database goes back to before its start, which may have stored rules", async () => {
  const { players, play } = await openTable(platform, 1);
  const point = await postgres.markRestorePoint();
  await platform.kill("ballot", 0);
  await platform.ready();
  const [wallet, younger, older] = pids();
  await point.recover();
  await expect.poll(() => platform.pid("ballot", 0)).not.toBe(younger);
  await platform.ready();
  await play(0, prize(5, "after"));
  await expect.poll(balanceOf(players[0])).toBe(5);
  expect(pids()).toEqual([wallet, expect.any(Number), older]);
});

test("with a synchronous standby, a failover under play loses no confirmed move", async () => {
  const { play, read } = await openTable(platform, 4);
  const standby = await postgres.startStandby({ isSynchronous: true });
  let [confirmed, isPlaying] = [0, true];
  const playing = [0, 1, 2, 3].map(async (seat) => {
    for (; isPlaying; confirmed++) await play(seat, knock);
  });
  await expect.poll(() => confirmed).toBeGreaterThan(50);
  await standby.promote();
  isPlaying = false;
  await Promise.all(playing);
  expect((await read(0)).knocks).toBe(confirmed);
  await expectVerified(platform);
});
