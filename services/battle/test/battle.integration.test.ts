import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { query } from "@orrery/local";
import { BattleServiceDefinition as Battle, ReplayFrame } from "@orrery/protocol/battle/v1/battle";
import { Attribute } from "@orrery/protocol/battle/v1/cards";
import { MoveMade, RunClaimed, RunSetup } from "@orrery/protocol/battle/v1/events";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import { RecordsServiceDefinition as Records, RunState } from "@orrery/protocol/battle/v1/records";
import { RunMode, RunView } from "@orrery/protocol/battle/v1/run";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { Viewpoint } from "@orrery/protocol/platform/v1/replay";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { Random } from "@orrery/rules";
import { startPlatform } from "@orrery/testkit/platform";
import { connect, follow, newPlayer } from "@orrery/testkit/players";
import { watchReplay } from "@orrery/testkit/replays";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { botMove } from "../src/rules/bot/bot.ts";
import { END_TURN, LEAVE, travelTo } from "../src/rules/bot/moves.ts";
import { playRun } from "../src/rules/bot/simulate.ts";
import { dayOf, sealOf } from "../src/rules/daily.ts";
import { typedSeed } from "../src/rules/seed.ts";
import { append } from "./append.ts";
import { CONTENT, Playing } from "./arena.ts";

const platform = await startPlatform({
  services: ["identity", "wallet", "battle"],
  replicas: { battle: 2 },
  env: { ORRERY_PLAYER_CALLS_PER_SECOND: "100000" },
});
afterAll(() => platform.stop());
const [url] = platform.gatewayUrls;

const attributes = [Attribute.FIRE, Attribute.DARK];
const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const home = ({ client }) => client.call(Battle, "getHome", {});
const balance = async ({ client }) => (await client.call(Wallet, "getBalance", {})).balance;
const withoutId = (view) => Buffer.from(RunView.encode({ ...view, runId: "" }).finish()).toString("hex");
const over = (view) => view.stage.$case === "result";

async function begin(player, request = { attributes }) {
  const { client } = player;
  const { runId } = await client.call(Battle, "startRun", request);
  const view = async () => (await client.call(Battle, "getRun", { runId })).run;
  const make = (step, move, options) => client.call(Battle, "makeMove", { runId, step, move }, options);
  const abandon = () => client.call(Battle, "abandonRun", { runId });
  async function playUntil(done, choose = (seen) => botMove("competent", seen, CONTENT, new Random("bot"))) {
    let seen = await view();
    for (; !done(seen); seen = await view()) await make(seen.step, choose(seen));
    return seen;
  }
  return { runId, view, make, abandon, playUntil };
}

/** Writes an event as a replica would have, for states that no call can bring about on purpose. */
test("a player has one run, which goes on from another device and is nobody else's", async () => {
  const player = await newPlayer(url);
  const starts = await Promise.allSettled([begin(player), begin(player), begin(player)]);
  expect(starts.map(({ reason }) => reason?.code).sort()).toEqual(["run_in_progress", "run_in_progress", undefined]);
  const run = starts.find(({ value }) => value).value;
  const left = await run.playUntil((view) => view.combat?.seals.length > 0);

  const tablet = connect(url, player.token);
  const { activeRunId: runId } = await home({ client: tablet });
  const watched = follow(tablet, Battle, "getRun", { runId });
  await expect.poll(() => watched.latest()?.run).toEqual(left);
  await tablet.call(Battle, "makeMove", { runId, step: left.step, move: END_TURN });
  await refused(run.make(left.step, END_TURN), "stale_step");
  await expect.poll(() => watched.latest().run.combat.turn).toBe(left.combat.turn + 1);
  const { seenEnemies } = await tablet.call(Battle, "getCompendium", {});
  expect(seenEnemies).toContain(left.combat.enemies[0].key);

  const { client: stranger } = await newPlayer(url);
  for (const method of ["getRun", "makeMove", "abandonRun"])
    await refused(stranger.call(Battle, method, { runId }), "run_not_found");
  await run.abandon();
  expect(await home(player)).toMatchObject({ activeRunId: "", runs: 1, history: [{ outcome: Outcome.ABANDONED }] });
});

test("a kill in mid-turn loses nothing, and a move sent again is made once", async () => {
  const player = await newPlayer(url);
  const run = await begin(player, { attributes, seed: "kill" });
  const before = await run.playUntil((view) => view.combat?.seals.length > 1);
  const send = () => run.make(before.step, END_TURN, { commandId: "end-the-turn" });
  const inFlight = send().catch(() => {});
  await platform.kill("battle");
  await platform.ready();
  await inFlight;
  expect([await send(), await send()]).toEqual(Array(2).fill({ step: before.step + 1 }));

  const undisturbed = await begin(await newPlayer(url), { attributes, seed: "kill" });
  await undisturbed.playUntil((view) => view.step === before.step);
  await undisturbed.make(before.step, END_TURN);
  expect(withoutId(await run.view())).toBe(withoutId(await undisturbed.view()));
});

test("twin runs send equal frames until a differing card is drawn", async () => {
  const opening = [LEAVE, travelTo(1)];
  const { deck } = new Playing(CONTENT, { seed: typedSeed("twins"), attributes }).make(...opening).game.state.combat;
  const twins = await Promise.all(
    [deck, [deck[1], deck[0], ...deck.slice(2)]].map(async (cardIds) => {
      const player = await newPlayer(url);
      const run = await begin(player, { attributes, seed: "twins" });
      for (const [step, move] of opening.entries()) await run.make(step, move);
      const reorder = { move: undefined, changes: [{ what: { $case: "deckOrdered", value: { cardIds } } }] };
      await append(platform, `battle.run.${run.runId}`, "MoveMade", MoveMade.encode(reorder).finish());
      return { run, watched: follow(player.client, Battle, "getRun", { runId: run.runId }) };
    }),
  );
  const frames = async (step) => {
    await expect.poll(() => twins.map(({ watched }) => watched.latest()?.run.step)).toEqual([step, step]);
    return twins.map(({ watched }) => watched.views.map(({ run }) => withoutId(run)));
  };

  for (let step = 3; ; step++) {
    const [left, right] = await frames(step);
    const view = twins[0].watched.latest().run;
    if (view.combat.turn === 3) {
      expect(left.slice(0, -1)).toEqual(right.slice(0, -1));
      expect(left.at(-1)).not.toBe(right.at(-1));
      return;
    }
    expect(left).toEqual(right);
    // One move a turn by the bot, then the turn ends: the two bottom cards come up on the third.
    const move = step % 2 ? botMove("competent", view, CONTENT, new Random("bot")) : END_TURN;
    await Promise.all(twins.map(({ run }) => run.make(step, move)));
  }
});

test("a whole run is won, opens a difficulty and pays its score once, and coins buy a golden border", async () => {
  const player = await newPlayer(url);
  const first = await begin(player);
  const [{ data }] = await query(
    platform.servers.databaseUrl,
    `select data from battle.events where stream = 'battle.summoner.${player.playerId}'`,
  );
  await first.abandon();
  const setups = Array.from({ length: 50 }, (_, n) =>
    RunSetup.create({ ...RunClaimed.decode(data).setup, runId: "claimed", seed: `win/${n}` }),
  );
  const setup = setups.find((candidate) => playRun(candidate, CONTENT, "competent").outcome === Outcome.VICTORY);
  // A claim whose replica died before the run's own stream began.
  await append(platform, `battle.summoner.${player.playerId}`, "RunClaimed", RunClaimed.encode({ setup }).finish());

  const { activeRunId: runId } = await home(player);
  const local = new Playing(CONTENT, setup);
  expect((await player.client.call(Battle, "getRun", { runId })).run.step).toBe(0);
  for (let { view } = local; !over(view); view = local.view) {
    const move = botMove("competent", view, CONTENT, new Random("bot"));
    await player.client.call(Battle, "makeMove", { runId, step: view.step, move });
    local.make(move);
  }
  const { run } = await player.client.call(Battle, "getRun", { runId });
  const { coins } = run.stage.value;
  expect(run.stage.value).toMatchObject({ outcome: Outcome.VICTORY, unlockedDifficulty: 2 });
  // The two ended at different times.
  run.stage.value.feats.sinceMs = local.view.stage.value.feats.sinceMs;
  expect(withoutId(run)).toBe(withoutId(local.view));
  const { difficulties, bestScore } = await home(player);
  expect([difficulties.map(({ unlocked }) => unlocked), bestScore]).toEqual([
    [true, true, false, false, false],
    run.score,
  ]);
  const achievements = async () => (await player.client.call(Wallet, "listAchievements", {})).achievements;
  await expect
    .poll(achievements)
    .toContainEqual(expect.objectContaining({ reason: "battle.achievement.victory", times: 1, coins: 300 }));
  const { entries } = await player.client.call(Wallet, "listEntries", {});
  expect(entries.filter(({ reason }) => reason === "battle.run")).toMatchObject([{ coins }]);
  expect(await balance(player)).toBe((await achievements()).reduce((sum, each) => sum + each.coins, coins));

  const { starters } = await home(player);
  const { items } = await player.client.call(Wallet, "getShop", {});
  expect(items.filter(({ kind }) => kind === "card-border").map(({ itemId }) => itemId)).toEqual(
    starters.map(({ borderItemId }) => borderItemId),
  );
  await player.client.call(Wallet, "buyItem", { itemId: "card-border-fire" });
  await expect.poll(async () => (await home(player)).starters[0].golden).toBe(true);
  const { cards } = await (await begin(player, { attributes, difficulty: 2 })).view();
  expect(
    Object.values(cards)
      .map(({ upgradeSlots }) => upgradeSlots)
      .join(""),
  ).toBe("222222111111");
}, 300_000);

test("the daily run is the same for all, and ranks the first try of each account with a password", async () => {
  const [ada, bob, guest] = await Promise.all(["Ada", "Bob", "Guest"].map((name) => newPlayer(url, name)));
  for (const [username, member] of Object.entries({ ada, bob })) {
    await member.client.call(Identity, "addPassword", { username, password: "correct horse" });
  }
  const { day } = (await home(ada)).daily;
  const runs = await Promise.all([ada, bob, guest].map((player) => begin(player, { daily: true })));
  const views = await Promise.all(runs.map((run) => run.view()));
  // Started across midnight, these would be two days' runs.
  if ((await home(ada)).daily.day !== day) return;
  expect(new Set(views.map((view) => withoutId({ ...view, contender: true }))).size).toBe(1);
  expect(views.map(({ contender }) => contender)).toEqual([true, true, false]);

  await runs[0].playUntil((view) => view.floor === 2);
  for (const run of runs) await run.abandon();
  const retry = await begin(bob, { daily: true });
  await retry.playUntil((view) => view.floor === 3);
  await retry.abandon();
  expect(await retry.view()).toMatchObject({ mode: RunMode.DAILY, stage: { value: { seed: "" } } });

  const board = () => bob.client.call(Battle, "getLeaderboard", { day });
  expect(await board()).toMatchObject({
    players: 2,
    standings: [
      { rank: 1, playerId: ada.playerId, floor: 2 },
      { rank: 2, playerId: bob.playerId, score: 0 },
    ],
    own: { rank: 2 },
  });
  const [firstTry, secondTry] = [(await runs[1].view()).runId, (await retry.view()).runId];
  expect(await bob.client.call(Records, "getToday", {})).toMatchObject({
    active: undefined,
    daily: { runId: firstTry, state: RunState.ABANDONED },
    rank: 2,
    players: 2,
  });
  expect((await bob.client.call(Records, "listRuns", {})).runs).toMatchObject([
    { runId: secondTry, floor: 3, daily: true },
    { runId: firstTry },
  ]);
  await platform.orrery("ban", "ada");
  await expect.poll(board).toMatchObject({ players: 1, own: { rank: 1 } });
});

test("a run's replay holds each view that its player had, for them and for whoever gets the link", async () => {
  const [player, stranger] = await Promise.all([newPlayer(url), newPlayer(url)]);
  const run = await begin(player, { attributes, seed: "replayed" });
  const live = [];
  await run.playUntil((view) => live.push(view) > 40);
  const ask = (client, id) => (cursor) => client.call(Battle, "getReplay", { id, cursor });
  await refused(ask(player.client, run.runId)(), "replay_not_found");
  await run.abandon();
  live.push(await run.view());
  await refused(ask(stranger.client, run.runId)(), "replay_not_found");

  const shared = ask(connect(url), (await ask(player.client, run.runId)()).page.shareId);
  const frames = await watchReplay(shared, ReplayFrame, { viewpoint: Viewpoint.SEAT });
  expect(frames.map((frame) => frame.run)).toEqual(live);
  expect(frames.flatMap(({ drawOrder }) => drawOrder)).toEqual([]);

  const all = await watchReplay(shared, ReplayFrame);
  const ended = all.findIndex(({ move }) => move?.action.$case === "endTurn");
  expect(all[ended].run.combat.hand.map(({ cardId }) => cardId)).toEqual(all[ended - 1].drawOrder.slice(0, 5));
});

test("a daily run's replay is sealed today, and for as long as a run of its day can be played", async () => {
  const player = await newPlayer(url);
  const todays = await begin(player, { daily: true });
  await todays.abandon();
  const replayOf = ({ client }, id) => client.call(Battle, "getReplay", { id });
  await refused(replayOf(player, todays.runId), "replay_sealed");

  const [{ data }] = await query(
    platform.servers.databaseUrl,
    `select data from battle.events where stream = 'battle.summoner.${player.playerId}' and version = 1`,
  );
  /** A run that was begun on an earlier day. */
  async function begunOn(day) {
    const { client, playerId } = await newPlayer(url);
    const runId = crypto.randomUUID();
    const setup = { ...RunClaimed.decode(data).setup, runId, playerId, day };
    await append(platform, `battle.summoner.${playerId}`, "RunClaimed", RunClaimed.encode({ setup }).finish());
    const { run } = await client.call(Battle, "getRun", { runId });
    return {
      move: () =>
        client.call(Battle, "makeMove", { runId, move: botMove("competent", run, CONTENT, new Random("bot")) }),
      abandon: () => client.call(Battle, "abandonRun", { runId }),
      replay: () => replayOf({ client }, runId),
    };
  }

  const today = dayOf(Date.now());
  const [old, forgotten] = [await begunOn(today - 3), await begunOn(today - 3)];
  await old.abandon();
  await refused(forgotten.move(), "daily_closed");
  expect((await old.replay()).page.moves).toBe(1);

  const [done, late] = [await begunOn(today - 1), await begunOn(today - 1)];
  await done.abandon();
  const whileLate = await done.replay().catch(({ code }) => code);
  await late.abandon();
  // Within minutes of midnight the clock alone decides.
  if (dayOf(Date.now()) !== today || sealOf(today - 1, Date.now()) !== "while played") return;
  expect(whileLate).toBe("replay_sealed");
  expect((await done.replay()).page.moves).toBe(1);
});

test("a start that is sent again gets its run, and once its receipt has gone it claims none", async () => {
  const player = await newPlayer(url);
  const start = () => player.client.call(Battle, "startRun", { attributes }, { commandId: "an-old-start" });
  const { runId } = await start();
  await player.client.call(Battle, "abandonRun", { runId });
  expect(await start()).toEqual({ runId });

  await query(platform.servers.databaseUrl, "delete from battle.receipts where command_id = 'an-old-start'");
  await refused(start(), "command_id_reused");
  expect((await home(player)).history).toHaveLength(1);
});

test("an imported table becomes a set for unranked runs, and importing again leaves a run as it began", async () => {
  const folder = mkdtempSync(join(tmpdir(), "orrery-cards-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "Old friends.csv");
  const importing = async (name) => {
    writeFileSync(file, `Name,ATK,DEF,Attribute\n${name},1200,900,FIRE\nPit,,,TRAP\n`);
    return JSON.parse((await platform.orrery("import", "cards", file, "--json")).stdout);
  };
  const imported = await importing("Red Imp");
  expect(imported).toMatchObject({
    cards: [{ name: "Red Imp", attribute: "FIRE", star: "Fire" }],
    skipped: [{ where: "row 3 (Pit)" }],
  });

  const player = await newPlayer(url);
  await refused(begin(player, { attributes, setId: "unknown" }), "set_not_found");
  const run = await begin(player, { attributes, setId: imported.setId });
  await importing("Blue Imp");
  expect((await home(player)).sets).toEqual([{ setId: imported.setId, name: "Old friends", cards: 1 }]);
  expect(await run.view()).toMatchObject({ mode: RunMode.UNRANKED, cards: { 1: { name: { en: "Red Imp" } } } });
});

test("the command line answers for the rules, and finds the logs and read models in agreement", async () => {
  const json = async (line) => JSON.parse((await platform.orrery(...line.split(" "), "--json")).stdout);
  expect(await json("rules damage --attack 100 --attribute LIGHT --star Sun --vs-star fiend")).toMatchObject({
    damage: 143,
  });
  expect(await json("simulate battle --games 2 --seed 1")).toMatchObject({
    games: 2,
    finished: 2,
    wins: { player: expect.any(Number) },
  });
  expect(await platform.orrery("verify")).toMatchObject({ code: 0 });
});
