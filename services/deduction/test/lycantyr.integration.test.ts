import { expectVerified, query } from "@orrery/e2e/faults/table.ts";
import { plant, stored } from "@orrery/e2e/harness/plant.ts";
import { DeductionServiceDefinition as Deduction, ReplayFrame } from "@orrery/protocol/deduction/v1/deduction";
import { MatchStarted, StepOpened } from "@orrery/protocol/deduction/v1/events";
import { ReplicaClient } from "@orrery/protocol/grpc";
import { AdminServiceDefinition as Admin, MatchState } from "@orrery/protocol/platform/v1/admin";
import { Viewpoint } from "@orrery/protocol/platform/v1/replay";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { startPlatform } from "@orrery/testkit/platform";
import { connect, follow, newPlayer } from "@orrery/testkit/players";
import { watchReplay } from "@orrery/testkit/replays";
import { afterAll, expect, test } from "vitest";

const platform = await startPlatform({
  services: ["identity", "wallet", "deduction"],
  replicas: { gateway: 2, deduction: 2 },
});
afterAll(() => platform.stop());

const HOUR_SECONDS = 3600;
const dueAtMs = Date.now() + HOUR_SECONDS * 1000;
const gather = () => Promise.all(Array.from({ length: 7 }, (_, at) => newPlayer(platform.gatewayUrls[at % 2])));

/** Twins need chosen deals, so the first two events are written here. The seventh player only watches. */
async function deal(players, wolf) {
  const matchId = crypto.randomUUID();
  const seats = players.slice(0, 6).map(({ playerId }, seat) => ({
    playerId,
    role: seat === wolf ? "ROLE_LG_STANDARD" : "ROLE_VILLAGEOIS",
    camp: seat === wolf ? "CAMP_WOLVES" : "CAMP_VILLAGE",
    district: "DISTRICT_AUBERGE",
    pseudo: `pseudo${seat}`,
  }));
  const timers = Object.fromEntries(
    ["nightActions", "nightReactions", "election", "lynch", "secondRound", "twilight"].map((step) => [
      `${step}Seconds`,
      HOUR_SECONDS,
    ]),
  );
  const pseudos = seats.map(({ pseudo }) => pseudo);
  const table = {
    matchId,
    roomId: "room",
    hostId: seats[0].playerId,
    rulesVersion: 1,
    seed: matchId,
    seats,
    pseudos,
    timers,
    houseRules: {},
  };
  const night = { step: { number: 1, kind: "STEP_KIND_NIGHT_ACTIONS", day: 1 }, atMs: Date.now(), dueAtMs };
  const events = [stored(MatchStarted, table), stored(StepOpened, night)];
  await plant(platform, `deduction.match.${matchId}`, { expectedVersion: 0, events, timers: { "close:1": dueAtMs } });

  const call = (seat, method, request) => players[seat].client.call(Deduction, method, { matchId, ...request });
  return {
    matchId,
    call,
    post: (seat, channel, text) =>
      call(seat, "sendChat", { action: { action: { $case: "post", value: { channel, text } } } }),
    /** Everyone who seems alive readies, with these actions. */
    async playStep(actionsBySeat = {}, living = [0, 1, 2, 3, 4, 5]) {
      const step = (await call(6, "getMatch", {})).view.step.number;
      for (const seat of living) await call(seat, "choose", { step, actions: actionsBySeat[seat] ?? [], ready: true });
    },
  };
}

const attack = (seat) => [{ power: "POWER_ATTACK", targets: [seat] }];
const withoutIdsAndTimes = (value) =>
  JSON.stringify(value, (key, field) => (/^(matchId|lineId)$|AtMs$|^atMs$/.test(key) ? undefined : field));

test("twin nights with another wolf send a villager, the victim and a spectator the same frames", async () => {
  const players = await gather();
  const observe = async (wolf, viewers) => {
    const { matchId, call, post } = await deal(players, wolf);
    const watched = viewers.map((seat) =>
      ["getMatch", "getChat"].map((method) => follow(players[seat].client, Deduction, method, { matchId })),
    );
    const settle = async () => {
      for (const [at, [match]] of watched.entries()) {
        await expect.poll(match.latest).toEqual(await call(viewers[at], "getMatch", {}));
      }
    };
    await settle();
    await expect.poll(() => watched.every(([, chat]) => chat.latest())).toBe(true);
    if (wolf === 1) await post(wolf, "pack", "Five, tonight");
    const refusals = await Promise.all(
      viewers.map((seat) => post(seat, "pack", "Hello?").catch(({ code, message }) => [code, message])),
    );
    for (const seat of [0, 1, 2, 3, 4, 5]) {
      await call(seat, "choose", { step: 1, actions: seat === wolf ? attack(5) : [], ready: true });
      await settle();
    }
    await post(3, "square", "Who did this?");
    await expect
      .poll(() => watched.every(([, chat]) => JSON.stringify(chat.latest()).includes("Who did this?")))
      .toBe(true);
    // Whether the change of audience at dawn gets a frame of its own before the next line is a matter of timing.
    const frames = watched.map(([match, chat]) => [match.views, chat.views[0], chat.latest(), chat.views.length <= 3]);
    return { refusals, frames: frames.map(withoutIdsAndTimes) };
  };

  const viewers = [0, 5, 6, 1];
  const [left, right] = [await observe(1, viewers), await observe(2, viewers)];
  expect(left.frames.slice(0, 3)).toEqual(right.frames.slice(0, 3));
  expect(left.refusals.slice(0, 3)).toEqual(right.refusals.slice(0, 3));
  // The seat that is a wolf in only one of them shows that the comparison can fail.
  expect(left.frames[3]).not.toEqual(right.frames[3]);
});

test("a chat keeps its history through a crash, and its text stays out of the log", async () => {
  const players = await gather();
  const { matchId, post } = await deal(players, 1);
  await post(1, "pack", "Meet at the mill");
  await expect(post(0, "square", "Anyone awake?")).rejects.toMatchObject({
    code: expect.stringMatching(/chat|channel/),
  });
  await platform.kill("deduction");

  const read = async (seat) =>
    JSON.stringify(await connect(platform.gatewayUrls[0], players[seat].token).call(Deduction, "getChat", { matchId }));
  expect(await read(1)).toContain("Meet at the mill");
  for (const seat of [0, 6]) expect(await read(seat)).not.toMatch(/mill|pack/);
  const holding = (table, column) =>
    query(platform, `select from deduction.${table} where position($1::bytea in ${column}) > 0`, "Meet at the mill");
  expect([await holding("events", "data"), await holding("receipts", "answer")]).toEqual([[], []]);
});

test("whoever blocks a player at the table is sent no line of the tavern, and so unmasks nobody", async () => {
  const players = await gather();
  const { call } = await deal(players, 1);
  const block = "insert into deduction.chat_ties values ($1, $2, false)";
  await query(platform, block, players[0].playerId, players[1].playerId);
  await query(platform, block, players[3].playerId, "someone elsewhere");
  const value = { channel: "tavern", text: "Boo", signature: "pseudo4" };
  for (const seat of [1, 2]) await call(seat, "sendChat", { action: { action: { $case: "post", value } } });
  const tavernFor = async (seat) => (await call(seat, "getChat")).chat.channels[1].latest.lines.map(({ text }) => text);
  expect([await tavernFor(0), await tavernFor(3)]).toEqual([
    ["", ""],
    ["Boo", "Boo"],
  ]);
});

test("the village lynches its wolf, and each villager is paid once, the dead one too", async () => {
  const players = await gather();
  const { matchId, call, playStep } = await deal(players, 1);
  await playStep({ 1: attack(5) });
  const living = [0, 1, 2, 3, 4];
  const allChoose = (power, target) =>
    Object.fromEntries(
      [0, 2, 3, 4].filter((seat) => seat !== target).map((seat) => [seat, [{ power, targets: [target] }]]),
    );
  await playStep(allChoose("POWER_ELECT", 0), living);
  await playStep(allChoose("POWER_LYNCH", 1), living);

  expect((await call(6, "getMatch", {})).view.account).toBeDefined();
  const balances = () =>
    Promise.all(players.map(async ({ client }) => (await client.call(Wallet, "getBalance", {})).balance));
  // The win, the Village's achievement, and the Mayor's.
  await expect.poll(balances).toEqual([250, 0, 150, 150, 150, 150, 0]);
  await platform.ready();
  await expectVerified(platform);

  const admin = new ReplicaClient(platform.addresses("deduction")[0], platform.clusterToken);
  const { streams } = await admin
    .call(Admin, "findStreams", { text: matchId, kinds: ["match"] })
    .finally(() => admin.close());
  const playerIds = players.slice(0, 6).map(({ playerId }) => playerId);
  expect(streams[0].match).toEqual({ playerIds, state: MatchState.FINISHED, winnerIds: playerIds.toSpliced(1, 1) });
});

test("a game's replay holds the views that its viewers had, and its link leads to no typed line", async () => {
  const players = await gather();
  const { matchId, call, post } = await deal(players, 1);
  const viewers = [1, 5, 6];
  const live = [];
  const look = async () => live.push(await Promise.all(viewers.map((seat) => call(seat, "getMatch", {}))));
  async function playStep(actionOf, living) {
    const step = live.at(-1)[0].view.step.number;
    for (const seat of living) {
      await call(seat, "choose", { step, actions: actionOf(seat) || [], ready: true });
      await look();
    }
  }
  const ask = (client, id) => (cursor) => client.call(Deduction, "getReplay", { id, cursor });
  await look();
  await post(1, "pack", "Meet at the mill");
  await playStep((seat) => seat === 1 && attack(5), [0, 1, 2, 3, 4, 5]);
  await expect(ask(players[1].client, matchId)()).rejects.toMatchObject({ code: "replay_not_found" });
  await playStep((seat) => seat > 0 && [{ power: "POWER_ELECT", targets: [0] }], [0, 1, 2, 3, 4]);
  await playStep((seat) => seat !== 1 && [{ power: "POWER_LYNCH", targets: [1] }], [0, 1, 2, 3, 4]);

  const { shareId } = (await ask(players[6].client, matchId)()).page;
  const shared = ask(connect(platform.gatewayUrls[1]), shareId);
  for (const [at, seat] of viewers.entries()) {
    const viewpoint = { viewpoint: seat === 6 ? Viewpoint.SPECTATOR : Viewpoint.SEAT, seat };
    const frames = await watchReplay(shared, ReplayFrame, viewpoint);
    const had = live
      .map((views) => views[at].view)
      // What the match paid a player is not for whoever holds the link.
      .map((view) => ({ ...view, account: view.account && { ...view.account, ownSeat: undefined, feats: undefined } }))
      .map((view) =>
        JSON.stringify({
          view: { ...view, table: { ...view.table, matchId: "", roomId: "" } },
          journal: [],
          deeds: [],
        }),
      );
    const shown = frames.map((frame) => JSON.stringify(frame));
    expect(shown.filter((frame) => had.includes(frame))).toEqual([...new Set(had)]);
    // The others are the instants between a step's last choice and its close.
    expect(shown.filter((frame) => !had.includes(frame)).length).toBeLessThanOrEqual(4);
  }

  const all = await watchReplay(shared, ReplayFrame);
  expect(all[0].view.seats[1].card.camp).toBe("CAMP_WOLVES");
  expect(all.find(({ deeds }) => deeds.length > 0).deeds).toMatchObject([{ seat: 1, action: attack(5)[0] }]);
  expect(JSON.stringify(all)).not.toMatch(new RegExp(`${matchId}|at the mill`));
  await expect(call(6, "getChat", { matchId: shareId })).rejects.toMatchObject({ code: "match_not_found" });
});
