import { DeadlineMoved } from "@orrery/protocol/ballot/v1/ballot";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { connect, follow, newPlayer } from "@orrery/testkit/players";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { GRACE_MS } from "../fixtures/ballot/rules.ts";
import { plant, stored } from "../harness/plant.ts";
import {
  as,
  Ballot,
  expectVerified,
  knock,
  openTable,
  prize,
  query,
  replicasOf,
  startBallotPlatform,
  UNTHROTTLED,
  vote,
  Wallet,
} from "./table.ts";

const platform = await startBallotPlatform({ env: UNTHROTTLED });
afterAll(() => platform.stop());
beforeEach(() => platform.ready());

describe("a retry", () => {
  async function knocksAfterRepeats(skipDeduplication) {
    const { ballotId, players, read } = await openTable(platform, 1);
    const send = (replica) =>
      replica.call(Ballot, "play", { ballotId, move: knock, skipDeduplication }, as(players[0], "lost"));
    const answers = await Promise.all([...replicasOf(platform, "ballot"), ...replicasOf(platform, "ballot")].map(send));
    await platform.kill("ballot");
    await platform.ready();
    answers.push(await send(replicasOf(platform, "ballot")[1]));
    return [...answers, await read(0)].map(({ knocks }) => knocks);
  }

  test("has one effect and the same answer on any replica, also after a restart", async () => {
    expect(await knocksAfterRepeats(false)).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test("would be noticed if deduplication were off", async () => {
    expect((await knocksAfterRepeats(true)).at(-1)).toBe(5);
  });

  test("of a refused command is refused, even once it would succeed", async () => {
    const { players, play } = await openTable(platform, 1);
    const buy = (commandId) => players[0].client.call(Wallet, "buyItem", { itemId: "avatar-comet" }, { commandId });
    await expect(buy("first")).rejects.toMatchObject({ code: "not_enough_coins" });
    await play(0, prize(600, "gift"));
    await expect.poll(() => players[0].client.call(Wallet, "getBalance", {})).toEqual({ balance: 600 });
    await expect(buy("first")).rejects.toMatchObject({ code: "not_enough_coins" });

    const profile = follow(players[0].client, Identity, "getProfile", {});
    expect(await buy("second")).toEqual({ balance: 100 });
    await expect.poll(() => profile.latest()?.ownedAvatars).toEqual(["avatar-comet"]);
  });

  test("with another body is refused, and another player may use the same id", async () => {
    const { play, read } = await openTable(platform, 2);
    await play(0, knock, { commandId: "one" });
    await expect(play(0, vote(1), { commandId: "one" })).rejects.toMatchObject({ code: "command_id_reused" });
    await play(1, knock, { commandId: "one" });
    expect(await read(0)).toMatchObject({ knocks: 2, votes: [] });
  });

  test("of a command that creates a stream creates one", async () => {
    const player = await newPlayer(platform.gatewayUrls[0]);
    const open = (replica) => replica.call(Ballot, "open", { voters: [player.playerId] }, as(player, "new"));
    const [first, second] = await Promise.all(replicasOf(platform, "ballot").map(open));
    expect(second).toEqual(first);
    expect(await query(platform, "select from ballot.events where stream like $1", `%${first.ballotId}`)).toHaveLength(
      1,
    );
  });
});

test("twenty players who vote at once through two replicas cast twenty votes", async () => {
  const { ballotId, players, history } = await openTable(platform, 20);
  const replicas = replicasOf(platform, "ballot");
  await Promise.all(
    players.map((player, seat) =>
      replicas[seat % 2].call(Ballot, "play", { ballotId, move: vote(seat) }, as(player, "vote")),
    ),
  );
  expect((await history()).filter(({ type }) => type === "Voted")).toHaveLength(20);
});

test("of twenty spends of 10 from 100, each sent to both replicas, ten succeed and the ledger agrees", async () => {
  const { players, play } = await openTable(platform, 1);
  const [{ playerId, client }] = players;
  await play(0, prize(100, "gift"));
  await expect.poll(() => client.call(Wallet, "getBalance", {})).toEqual({ balance: 100 });

  const replicas = replicasOf(platform, "wallet");
  const spend = (replica, number) =>
    replica
      .call(
        Wallet,
        "spendCoins",
        { playerId, coins: 10, cause: `fee:${number}`, reason: "fee" },
        { commandId: `spend-${number}` },
      )
      .then(
        ({ balance }) => balance,
        ({ code }) => code,
      );
  const pairs = await Promise.all(
    Array.from({ length: 20 }, (_, number) => Promise.all(replicas.map((replica) => spend(replica, number)))),
  );

  for (const [first, second] of pairs) expect(second).toBe(first);
  const outcomes = pairs.map(([first]) => first);
  expect(outcomes.filter(Number.isInteger).sort((one, other) => one - other)).toEqual([
    0, 10, 20, 30, 40, 50, 60, 70, 80, 90,
  ]);
  expect(outcomes.filter((outcome) => outcome === "not_enough_coins")).toHaveLength(10);

  const first = await client.call(Wallet, "listEntries", { pageSize: 6 });
  const second = await client.call(Wallet, "listEntries", { pageSize: 6, pageToken: first.nextPageToken });
  expect([...first.entries, ...second.entries].map(({ balanceAfter }) => balanceAfter)).toEqual([
    0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100,
  ]);
  expect(second.nextPageToken).toBe("");
  await expectVerified(platform);
});

test.each([0, 1])("play goes on while replica %i is frozen, and it wakes with nothing stale", async (frozen) => {
  const { ballotId, players, play, watch } = await openTable(platform, 3);
  const newcomer = await newPlayer(platform.gatewayUrls[0]);
  const ask = (method, player, move?) =>
    replicasOf(platform, "ballot")[frozen].call(Ballot, method, { ballotId, move }, as(player, crypto.randomUUID()));
  const seen = await watch(1);
  const whileFrozen = async (moves) => {
    await ask("getBallot", players[1]);
    platform.freeze("ballot", frozen);
    await moves().finally(() => platform.wake("ballot", frozen));
  };

  await whileFrozen(async () => {
    await play(0, knock);
    await play(2, { $case: "handOver", value: newcomer.playerId });
    await expect.poll(() => seen.latest().knocks).toBe(1);
  });
  expect(await ask("play", newcomer, knock)).toEqual({ knocks: 2 });

  await platform.ready();
  await whileFrozen(() => play(0, vote(1)).then(() => play(0, knock)));
  const [view, repeat] = await Promise.allSettled([ask("getBallot", players[1]), ask("play", players[0], vote(2))]);
  expect(view.value.knocks).toBe(3);
  expect(repeat.reason.code).toBe("already_voted");
  await expect.poll(() => seen.latest().knocks).toBe(3);
  expect(seen.views.map(({ knocks }) => knocks)).toEqual(seen.views.map(({ knocks }) => knocks).sort());
});

describe("a deadline", () => {
  test("fires once and never early, and a move that races it counts only if it was accepted", async () => {
    const { play, history, read } = await openTable(platform, 1, 1500);
    let accepted = 0;
    const knockUntilClosed = async () => {
      for (;;) accepted = (await play(0, knock)).knocks;
    };
    await expect(knockUntilClosed()).rejects.toMatchObject({ code: "closed" });
    const { knocks, dueAtMs } = await read(0);
    const closings = (await history()).filter(({ type }) => type === "BallotClosed");
    expect(knocks).toBe(accepted);
    expect(closings).toHaveLength(1);
    expect(closings[0].at_ms).toBeGreaterThanOrEqual(dueAtMs);
  });

  test("that passes during an outage is extended once, and costs nobody their turn", async () => {
    const { ballotId, play, history, read } = await openTable(platform, 1);
    await platform.stopService("ballot");
    // Set while the service is down, so that however slowly it stops, it cannot meet the deadline first.
    const dueAtMs = Date.now() - 6000;
    const events = [stored(DeadlineMoved, { dueAtMs })];
    await plant(platform, `ballot.box.${ballotId}`, { expectedVersion: 1, events, timers: { vote: dueAtMs } });
    await platform.startService("ballot");
    await expect.poll(async () => (await read(0)).dueAtMs).toBeGreaterThan(dueAtMs + GRACE_MS);
    await play(0, vote(1));
    expect((await history()).slice(2).map(({ type }) => type)).toEqual(["DeadlineMoved", "Voted"]);
  });
});

test("every confirmed move counts once while gateways and services die or restart under it", async () => {
  const { play, watch, players } = await openTable(platform, 2);
  const seen = await watch(1);
  const statuses = [];
  players[0].client.onStatus((status) => statuses.push(status));
  let [confirmed, isPlaying] = [0, true];
  const playing = Promise.all(
    [0, 1, 0, 1].map(async (seat) => {
      for (; isPlaying; confirmed++) await play(seat, knock);
    }),
  );
  const faults = [
    () => platform.kill("gateway", 0),
    () => platform.kill("ballot"),
    () => platform.stopService("ballot", 0).then(() => platform.startService("ballot", 0)),
    () => platform.stopService("gateway", 1).then(() => platform.startService("gateway", 1)),
  ];
  for (const fault of faults) {
    await fault();
    await platform.ready();
    const before = confirmed;
    await expect.poll(() => confirmed).toBeGreaterThan(before);
  }
  isPlaying = false;
  await playing;
  await expect.poll(() => seen.latest().knocks).toBe(confirmed);
  expect(statuses.slice(0, 2)).toEqual(["offline", "online"]);
  expect(seen.refusals).toContain("unavailable");
});

describe("a session", () => {
  test.each([
    ["signing out", ({ client }) => client.call(Identity, "signOut", {})],
    ["a ban", ({ playerId }) => platform.orrery("ban", playerId)],
  ])("ended by %s closes its sockets on every gateway", async (_, end) => {
    const player = await newPlayer(platform.gatewayUrls[0]);
    const elsewhere = connect(platform.gatewayUrls[1], player.token);
    await elsewhere.call(Wallet, "getBalance", {});
    await end(player);
    await expect.poll(() => [player.client.status, elsewhere.status]).toEqual(["signed_out", "signed_out"]);
  });

  test("plays on while identity is down, and outlives its restart", async () => {
    const { play, players } = await openTable(platform, 1);
    await platform.stopService("identity");
    await expect.poll(platform.logs).toContain("The check of open sessions failed");
    expect(await play(0, knock)).toEqual({ knocks: 1 });
    const balance = connect(platform.gatewayUrls[1], players[0].token).call(Wallet, "getBalance", {});
    await platform.startService("identity");
    expect(await balance).toEqual({ balance: 0 });
  });
});
