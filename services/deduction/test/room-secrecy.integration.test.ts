import { survey } from "@orrery/e2e/crowd/survey.ts";
import { gather, Lobby, line, newPlayers, outcomes, untilRegistered } from "@orrery/e2e/lobby/party.ts";
import { DeductionServiceDefinition as Deduction } from "@orrery/protocol/deduction/v1/deduction";
import { Role, TableSettings } from "@orrery/protocol/deduction/v1/table";
import { RecordsServiceDefinition as Records, Unranked } from "@orrery/protocol/lobby/v1/records";
import { Phase, SettingsSeen } from "@orrery/protocol/lobby/v1/room";
import { Random } from "@orrery/rules";
import { startPlatform } from "@orrery/testkit/platform";
import { follow, post } from "@orrery/testkit/players";
import { afterAll, expect, test } from "vitest";
import { choice } from "../src/rules/bots/bot.ts";
import { Mind } from "../src/rules/bots/mind.ts";
import { ROLES } from "../src/rules/roles/index.ts";

const platform = await startPlatform({ services: ["identity", "wallet", "lobby", "deduction"] });
afterAll(() => platform.stop());
await untilRegistered(platform);

const { CHASSEUR_LG, CHASSEUR_VIL, SORCIERE_LG, SORCIERE_VIL, VILLAGEOIS, GARDE } = Role;
const four = (role) => Array(4).fill(role);
const settingsOf = (deck) =>
  TableSettings.encode(TableSettings.create({ deck, timers: { nightActionsSeconds: 3600 } })).finish();
/** One public face, and another wolf. */
const TWIN_DECKS = [
  [CHASSEUR_LG, SORCIERE_VIL],
  [SORCIERE_LG, CHASSEUR_VIL],
];
/** Drawn by lot or read from the clock, whatever the secret. */
const BY_CHANCE = /(^(code|district|pseudos|signatures|lineId|sessionId)$|[aA]tMs$|At$)/;

async function lycantyrRoom(deck) {
  const room = await gather(platform, 6, { game: "deduction", settings: settingsOf(deck) });
  const [outsider] = await newPlayers(platform, 1);
  await outsider.client.call(Lobby, "joinRoom", { code: room.code, asSpectator: true });
  const untilShown = () => expect.poll(() => room.readAs(outsider)).toMatchObject({ settingsSeen: SettingsSeen.PART });
  await untilShown();
  return { ...room, outsider, untilShown };
}

/** All that a player can read, with each id replaced by its part in the room. */
async function seenBy({ token }, { roomId, players, outsider }, matchId = "none") {
  const known = { roomId, matchId, id: matchId, game: "deduction", seats: 6 };
  const answers = await survey({ urls: platform.gatewayUrls, token }, known);
  const ids = [roomId, matchId, ...[...players, outsider].map(({ playerId }) => playerId)];
  const isId = (key, value) => key !== "code" || /^[A-Z]+$/.test(value);
  const text = JSON.stringify(answers, (key, value) => (BY_CHANCE.test(key) && isId(key, value) ? undefined : value));
  const seen = JSON.parse(ids.reduce((named, id, at) => named.replaceAll(id, `id ${at}`), text));
  // It follows the clock too: a player counts as there for a while after joining.
  delete seen["lobby GetPresence"].presentIds;
  return seen;
}

test("two Lycantyr rooms that differ only in a secret look the same to an outsider, from every service", async () => {
  const twins = await Promise.all(TWIN_DECKS.map((pair) => lycantyrRoom([...pair, ...four(GARDE)])));
  const inBoth = (step) => Promise.all(twins.map(step));
  async function expectAlike(viewerOf, matchIds = []) {
    const [one, other] = await inBoth((room, at) => seenBy(viewerOf(room), room, matchIds[at]));
    expect(one).toEqual(other);
    return one;
  }

  // Each deck is refused in other words, since only SORCIERE_LG needs a VILLAGEOIS.
  await inBoth(async ({ host, players, act, read }) => {
    await act(players[5], "setSeated", { seated: false });
    await act(host, "addBots", { count: 2 });
    await act(host, "startMatch", { force: true });
    await expect.poll(read).toMatchObject({ problem: { code: "invalid_table" } });
  });
  const seen = await expectAlike(({ players }) => players[1]);
  expect(TableSettings.decode(Buffer.from(seen["lobby GetRoom"].room.settings, "base64"))).toMatchObject({
    deck: [],
    deckSummary: { village: 5, wolves: 1 },
  });
  expect(Object.keys(seen)).toEqual(expect.arrayContaining(["deduction GetCatalogue", "lobby ListRooms", "export"]));
  // The comparison can fail: the hosts do see a difference.
  const [one, other] = await inBoth((room) => seenBy(room.host, room));
  expect(Object.keys(one).filter((name) => JSON.stringify(one[name]) !== JSON.stringify(other[name]))).toEqual([
    "lobby GetRoom",
  ]);

  const matchIds = await inBoth(async ({ host, players, act, start, untilShown }, at) => {
    await act(host, "configureRoom", { seats: 6, settings: settingsOf([...TWIN_DECKS[at], ...four(VILLAGEOIS)]) });
    await act(players[5], "setSeated", { seated: true });
    await untilShown();
    return start();
  });
  const whispers = twins[0].players.map(({ client }) =>
    client.call(Deduction, "sendChat", { matchId: matchIds[0], action: line("pack", "in one room only") }),
  );
  expect(await outcomes(whispers)).toContain("ok");
  const inMatch = await expectAlike(({ outsider }) => outsider, matchIds);
  expect(inMatch["deduction GetMatch"].view.seats).toHaveLength(6);

  await inBoth(({ host, outsider, act }) => act(host, "handOver", { playerId: outsider.playerId }));
  await inBoth(({ outsider }, at) =>
    expect
      .poll(() => outsider.client.call(Deduction, "getMatch", { matchId: matchIds[at] }))
      .toMatchObject({ view: { table: { hostId: outsider.playerId } } }),
  );
  await expectAlike(({ outsider }) => outsider, matchIds);
});

test("as plain JSON too, only the host is shown the deck", async () => {
  const deck = [...TWIN_DECKS[0], ...four(VILLAGEOIS)];
  const { roomId, host, outsider } = await lycantyrRoom(deck);
  async function settingsFor({ token }) {
    const method = `${Lobby.fullName}/GetRoom?format=plain`;
    const { json } = await post(platform.gatewayUrls[0], method, { roomId }, { authorization: `Bearer ${token}` });
    return json.room.settings;
  }
  expect(await settingsFor(host)).toMatchObject({ deck });
  const shown = await settingsFor(outsider);
  expect(shown).toMatchObject({ deckSummary: { village: 5, wolves: 1 } });
  expect(shown).not.toHaveProperty("deck");
});

test("in a match of Lycantyr nobody writes in the room's chat, and a removed player loses the room", async () => {
  const { roomId, players, host, outsider, act, watch, read, start } = await lycantyrRoom([]);
  const say = (player) => act(player, "sendChat", { action: line("room", "I know who the wolf is") });
  await say(outsider);
  const matchId = await start();
  expect(await outcomes([...players, outsider].map(say))).toEqual(Array(7).fill("channel_closed"));

  const removed = players[1];
  const [{ lineId }] = (await act(removed, "getChat")).chat.channels[0].latest.lines;
  const watches = ["getRoom", "getChat", "getPresence"].map((method) => watch(removed, method));
  const match = follow(removed.client, Deduction, "getMatch", { matchId });
  await expect.poll(() => [...watches, match].every(({ views }) => views.length > 0)).toBe(true);
  await act(host, "removeMember", { playerId: removed.playerId });
  const reads = ["getRoom", "getChat", "getPresence", "getChatHistory"].map((method) =>
    removed.client.call(Lobby, method, { roomId, cursor: { channel: "room", beforeLineId: lineId } }),
  );
  expect(await outcomes([...reads, say(removed)])).toEqual(Array(5).fill("removed_from_room"));
  await expect.poll(() => watches.flatMap(({ refusals }) => refusals)).toEqual(Array(3).fill("removed_from_room"));
  await expect.poll(() => match.latest().view.me).toBeUndefined();
  expect(await read()).toMatchObject({ phase: Phase.PLAYING, problem: undefined });
});

test("removing a dead player shows no error and ends their view, and a leaver does not unrank the match", async () => {
  const room = await lycantyrRoom([Role.LG_STANDARD, VILLAGEOIS, ...four(VILLAGEOIS)]);
  const { players, host, outsider, act } = room;
  const matchId = await room.start();
  await act(host, "handOver", { playerId: outsider.playerId });
  const read = () => room.readAs(outsider);
  const viewOf = async ({ client }) => (await client.call(Deduction, "getMatch", { matchId })).view;
  const random = new Random("table");
  const wolf = (await Promise.all(players.map(viewOf))).findIndex(({ me }) => me.card.role === Role.LG_STANDARD);
  async function playUntil(isDone) {
    while (!isDone(await viewOf(outsider))) {
      for (const player of players) {
        const view = await viewOf(player);
        if (!view.prompt || view.prompt.ready) continue;
        const { step, actions } = choice(new Mind(view, random, ROLES));
        // The village finds its wolf on the first day.
        if (view.step.lynch > 0 && view.me.seat !== wolf) for (const ballot of actions) ballot.targets = [wolf];
        // With a bot at the table, a step can close between the view and the choice.
        await outcomes([player.client.call(Deduction, "choose", { matchId, step, actions, ready: true })]);
      }
    }
  }

  await playUntil(({ seats }) => seats.some(({ alive }) => !alive));
  const { seats } = await viewOf(outsider);
  const [dead, living] = [false, true].map(
    (isAlive) => seats.find(({ seat, alive }) => alive === isAlive && seat !== wolf).seat,
  );
  await act(outsider, "removeMember", { playerId: players[dead].playerId });
  await act(players[living], "leaveRoom");
  await expect.poll(async () => (await read()).match.seats.filter(({ bot }) => bot)).toHaveLength(2);
  expect((await read()).problem).toBeUndefined();
  expect((await viewOf(players[dead])).me).toBeUndefined();
  const { chat } = await players[dead].client.call(Deduction, "getChat", { matchId });
  expect(chat.channels.filter(({ channel, canPost }) => channel === "dead" || canPost)).toEqual([]);

  await playUntil(({ account }) => account);
  await expect.poll(read).toMatchObject({ lastMatchId: matchId });
  const { matches } = await players[living].client.call(Records, "listMatches", {});
  expect(matches).toMatchObject([{ unranked: Unranked.UNSPECIFIED }]);
});
