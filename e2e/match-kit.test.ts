import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { chatMigration } from "@orrery/chat";
import { allMigrations } from "@orrery/event-store";
import { CHECKOUT, newSecret } from "@orrery/local";
import { CourtServiceDefinition as Court, GetMatchResponse, Settings, Sides } from "@orrery/protocol/court/v1/court";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { RecordsServiceDefinition as Records, Verdict } from "@orrery/protocol/lobby/v1/records";
import { createOrrery } from "@orrery/sdk";
import { startPlatform } from "@orrery/testkit/platform";
import { connect, newPlayer, post } from "@orrery/testkit/players";
import { watchReplay } from "@orrery/testkit/replays";
import { scratchFolder, startServers } from "@orrery/testkit/servers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Archive, backUp, restore, scriptsFor } from "../libs/cli/src/backup/index.ts";
import { gather, line, untilRegistered } from "./lobby/party.ts";

const scratch = scratchFolder();
cpSync(new URL("fixtures/court", import.meta.url), scratch.path, { recursive: true });
symlinkSync(join(CHECKOUT, "node_modules"), join(scratch.path, "node_modules"));
writeFileSync(join(scratch.path, "package.json"), '{ "type": "module" }');
const options = {
  services: ["identity", "lobby"],
  extraServices: [{ name: "court", entry: join(scratch.path, "main.ts") }],
};
const platform = await startPlatform(options);
afterAll(() => platform.stop().finally(() => scratch.remove()));
await untilRegistered(platform);

const roomWith = (seats, settings) =>
  gather(platform, seats, {
    game: "court",
    settings: Settings.encode(Settings.create({ turnSeconds: 3600, auction: false, ...settings })).finish(),
  });

/** Moves are as in `0 income, 1 concede`. */
async function play(clients, matchId, moves) {
  for (const [seat, kind] of moves.split(", ").map((move) => move.split(" "))) {
    const { match } = await clients[seat].call(Court, "getMatch", { matchId });
    await clients[seat].call(Court, "play", { matchId, turn: match.turn, move: { kind } });
  }
  return (await clients[0].call(Court, "getMatch", { matchId })).view;
}

const clientsOf = ({ players }) => players.map(({ client }) => client);

test("the room gets a form from the contract, and is told why two teams cannot have three seats", async () => {
  const { host, act, read } = await roomWith(3, { sides: Sides.TWO_TEAMS });
  expect((await read()).game.settingsForm.fields).toMatchObject([
    { name: "turnSeconds", number: 1, usual: 30 },
    { name: "coinsToWin", usual: 4, min: 1, max: 10 },
    { name: "sides", usual: 1, options: [{ name: Sides.EACH_ALONE }, { name: Sides.TWO_TEAMS }, { number: 3 }] },
    { name: "auction", usual: 1, isSwitch: true },
  ]);
  await act(host, "startMatch", { force: true });
  await expect.poll(async () => JSON.stringify(await read())).toContain("uneven_teams");
});

test("a team has its own chat, and the history has its win and a whole table's loss as they were", async () => {
  const latest = async (client) => (await client.call(Records, "listMatches", {})).matches[0];
  const teams = await roomWith(4, { sides: Sides.TWO_TEAMS, coinsToWin: 1 });
  const [clients, matchId] = [clientsOf(teams), await teams.start()];
  await clients[0].call(Court, "sendChat", { matchId, action: line("team0", "I hold a fool") });
  const chats = await Promise.all(clients.map((client) => client.call(Court, "getChat", { matchId })));
  expect(chats.map((chat) => JSON.stringify(chat).includes("a fool"))).toEqual([true, false, true, false]);
  await play(clients, matchId, "0 income");
  await expect.poll(() => latest(clients[2])).toMatchObject({ verdict: Verdict.WON, score: 0, ranked: true });
  expect(await latest(clients[1])).toMatchObject({ verdict: Verdict.LOST, ranked: true });

  const together = await roomWith(2, { sides: Sides.ALL_TOGETHER });
  await play(clientsOf(together), await together.start(), "0 income, 1 concede");
  await expect
    .poll(() => latest(together.host.client))
    .toMatchObject({ verdict: Verdict.LOST, score: 1, ranked: false });
});

async function frontEndOf(name, storage) {
  const orrery = createOrrery({ url: platform.gatewayUrls[0], storage });
  onTestFinished(orrery.close);
  const player = await orrery.playAsGuest(name);
  return { orrery, player, court: orrery.game(Court, { settings: Settings }) };
}

test("a front end opens a room, plays it out, watches the replay and plays again", async () => {
  const [ada, sam] = [await frontEndOf("Sam"), await frontEndOf("Sam")];
  const room = await ada.court.openRoom({ settings: { turnSeconds: 3600, auction: false } });
  const joined = await sam.court.joinRoom(room.code.toLowerCase());
  await Promise.all([
    room.configure({ settings: { coinsToWin: 1 } }),
    room.configure({ settings: { turnSeconds: 600 } }),
  ]);
  await joined.setReady();
  const { settings, members } = await room.until(({ canStart, members }) => canStart && members[1].displayName !== "…");
  expect(settings).toEqual({ turnSeconds: 600, coinsToWin: 1, auction: false, sides: Sides.EACH_ALONE });
  expect(members).toMatchObject([{ displayName: "Sam", isHost: true }, { displayName: "Sam (2)" }]);

  await room.start();
  const first = await room.match.until(({ canMove }) => canMove);
  await expect(room.match.play({ kind: "block" })).rejects.toMatchObject({ code: "invalid_move" });
  expect(room.match.getSnapshot()).toMatchObject({ canMove: true, refusal: { code: "invalid_move" } });
  const taps = [room.match.play({ kind: "income" }), room.match.play({ kind: "income" })];
  expect(room.match.getSnapshot()).toMatchObject({ canMove: false, pending: { kind: "income" }, refusal: undefined });
  await Promise.all(taps);
  expect((await joined.match.until(({ match }) => match?.over)).view.coins).toEqual([1, 0]);

  const replay = await sam.court.replay(first.matchId);
  expect((await replay.frame(0, 0)).view).toEqual(first.view);
  expect((await replay.frame(replay.moves)).players.map(({ displayName }) => displayName)).toEqual(["Sam", "Sam (2)"]);
  await expect(replay.frame(replay.moves + 1)).rejects.toThrow("no frame");

  await Promise.all([room.rematch(), joined.rematch()]);
  const second = await joined.match.until(({ match }) => match);
  expect(second.matchId).not.toBe(first.matchId);
  expect(second.match.over).toBe(false);
  await joined.leave();
  await expect(joined.until(() => false)).rejects.toHaveProperty("code");
});

test("a front end queues for a game with no code for it, gives up, and then takes bots", async () => {
  const { court } = await frontEndOf("Ada");
  const given = await court.queue();
  await given.until(({ ticket }) => ticket?.botsAtMs);
  await Promise.all([expect(given.found()).rejects.toMatchObject({ code: "not_queued" }), given.leave()]);

  const search = await court.queue();
  await search.acceptBots();
  const { players } = await (await search.found()).match.until(({ match }) => match);
  expect(players.map(({ bot }) => bot).sort()).toEqual([false, true, true]);
  expect(await court.ratings()).toMatchObject({ standings: [], players: 0 });
});

test("a front end is told why a match did not start, and starts it once that is mended", async () => {
  const room = await (await frontEndOf("Ada")).court.openRoom({ settings: { sides: Sides.TWO_TEAMS } });
  await room.addBots(2);
  await expect(room.start()).rejects.toMatchObject({ code: "uneven_teams" });
  await room.addBots();
  await room.start();
  expect((await room.match.until(({ match }) => match)).players.map(({ bot }) => bot)).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test("a front end keeps its guest and finds its room again, and replaces a session that has ended", async () => {
  let kept = "";
  const storage = { load: () => kept, save: (token) => (kept = token) };
  const before = await frontEndOf("Ada", storage);
  const { code } = await before.court.openRoom();
  before.orrery.close();

  const after = await frontEndOf("Somebody else", storage);
  expect(after.player).toMatchObject({ playerId: before.player.playerId, displayName: "Ada" });
  expect((await after.court.resume()).code).toBe(code);
  await expect(after.orrery.game(Court, { name: "chess" }).joinRoom(code)).rejects.toMatchObject({
    code: "other_game",
  });
  expect((await after.court.resume()).code).toBe(code);

  const ended = kept;
  await after.orrery.signOut();
  expect([kept, after.orrery.getSnapshot().isSignedIn]).toEqual(["", false]);
  kept = ended;
  expect((await frontEndOf("Bea", storage)).player.displayName).toBe("Bea");
  expect(kept).not.toBe(ended);
});

test("a front end's store waits for a player, and forgets what it held when they leave", async () => {
  const orrery = createOrrery({ url: platform.gatewayUrls[0] });
  onTestFinished(orrery.close);
  const profile = orrery.follow(Identity, "getProfile", {});
  onTestFinished(profile.subscribe(() => {}));
  await expect(profile.until(({ value }) => value)).rejects.toMatchObject({ code: "unauthenticated" });
  await orrery.playAsGuest("Ada");
  expect((await profile.until(({ value }) => value)).value.displayName).toBe("Ada");
  await orrery.signOut();
  await expect.poll(profile.getSnapshot).toMatchObject({ value: undefined, problem: { code: "unauthenticated" } });
});

test("a front end shows a match to a host who takes a seat in the middle of it", async () => {
  const [ada, bob] = [await frontEndOf("Ada"), await frontEndOf("Bob")];
  const opened = await ada.court.openRoom({ againstBots: true, settings: { turnSeconds: 3600 } });
  const { matchId } = await opened.until(({ phase }) => phase === "playing");
  const [{ roomId }, { playerId }] = [opened, bob.player];
  const room = await bob.court.joinRoom(opened.code);
  await ada.orrery.call(Lobby, "handOver", { roomId, playerId });
  onTestFinished(room.match.subscribe(() => {}));
  expect((await room.match.until(() => true)).view).toBeUndefined();
  await bob.orrery.call(Lobby, "reissueSeat", { roomId, matchId, seat: 1, toPlayerId: playerId });
  await expect.poll(() => room.match.getSnapshot().match?.seat).toBe(1);
});

test("over HTTP, settings go in and come out as plain JSON, and so do a replay's frames", async () => {
  const [url] = platform.gatewayUrls;
  const [ada, bob] = [await newPlayer(url), await newPlayer(url)];
  const call = async ({ token }, method, body) =>
    (await post(url, `orrery.${method}`, body, { authorization: `Bearer ${token}` })).json;
  const lobby = (player, method, body) => call(player, `lobby.v1.LobbyService/${method}`, body);
  const usual = { turnSeconds: 30, coinsToWin: 4, sides: "SIDES_EACH_ALONE", auction: true };
  expect((await lobby(ada, "GetGames?format=plain", {})).games[0].defaultSettings).toEqual(usual);

  const { roomId, code } = await lobby(ada, "OpenRoom", { game: "court", settings: { coinsToWin: 9 } });
  const room = async (query = "?format=plain") => (await lobby(bob, `GetRoom${query}`, { roomId })).room;
  await lobby(bob, "JoinRoom", { code });
  expect((await room()).settings).toEqual({ ...usual, coinsToWin: 9 });
  expect((await room("")).settings).toBe("EAk=");
  await lobby(ada, "ConfigureRoom", { roomId, settings: "/w==" });
  expect((await room()).settings).toBeNull();
  const settings = { turnSeconds: 3600, coinsToWin: 1, auction: false };
  await lobby(ada, "ConfigureRoom", { roomId, settings });
  for (const [player, method, body, refusal] of [
    [ada, "ConfigureRoom", { roomId, settings: { coinz: 1 } }, { code: "invalid_settings", message: /coinz/ }],
    [bob, "ConfigureRoom", { roomId, settings: {} }, { code: "not_host" }],
    [ada, "ConfigureRoom", { roomId: "none", settings: {} }, { code: "room_not_found" }],
    [ada, "OpenRoom", { game: "chess", settings: {} }, { code: "game_not_found" }],
    [ada, "GetRoom?format=xml", { roomId }, { code: "invalid_request" }],
  ]) {
    const { code, message } = await lobby(player, method, body);
    expect([code, message]).toEqual([refusal.code, expect.stringMatching(refusal.message ?? /./)]);
  }
  expect((await room()).settings).toEqual({ ...usual, ...settings });

  const { matchId } = await lobby(ada, "StartMatch", { roomId, force: true });
  await expect.poll(async () => (await room()).phase).toBe("PHASE_PLAYING");
  const { view } = await call(bob, "court.v1.CourtService/GetMatch", { matchId });
  await play([ada.client], matchId, "0 income");
  const cursor = { viewpoint: "VIEWPOINT_SEAT", seat: 1 };
  const { page } = await call(bob, "court.v1.CourtService/GetReplay?format=plain", { id: matchId, cursor });
  expect(page.frames).toHaveLength(page.moves + 1);
  expect(page.frames[0].view).toEqual(view);
  expect(page.frames.at(-1)).toMatchObject({ match: { over: true, winners: [0] }, view: { coins: [1, 0] } });
  expect(page).not.toHaveProperty("deltas");
});

// Last, since the rules stay edited.
test("an edit of evolve or of content changes no match that has begun, nor does a restore", async () => {
  const room = await roomWith(3, { coinsToWin: 10 });
  const clients = clientsOf(room);
  const accounts = ["ada", "ben", "cyd"].map((username) => ({ username, password: "correct horse" }));
  for (const [seat, account] of accounts.entries()) await clients[seat].call(Identity, "addPassword", account);
  const finished = await room.start();
  await play(clients, finished, "0 income, 1 income, 1 concede, 2 concede");
  await expect.poll(async () => (await room.read()).match).toBeUndefined();
  const running = await room.start();
  await play(clients, running, "0 income");

  async function recordsOn(on, [client]) {
    const getReplay = (cursor) => client.call(Court, "getReplay", { id: finished, cursor });
    return {
      views: await Promise.all([finished, running].map((matchId) => client.call(Court, "getMatch", { matchId }))),
      replay: await watchReplay(getReplay, GetMatchResponse),
      exported: JSON.parse((await on.orrery("export", room.host.playerId)).stdout).services.court.matches,
      verified: (await on.orrery("verify")).code,
    };
  }
  const before = await recordsOn(platform, clients);
  expect(before).toMatchObject({
    exported: [{ view: { coins: [1, 1, 0] } }, { view: { coins: [1, 0, 0] } }],
    verified: 0,
  });

  const rules = join(scratch.path, "rules.ts");
  writeFileSync(rules, readFileSync(rules, "utf8").replace("INCOME = 1", "INCOME = 7"));
  writeFileSync(join(scratch.path, "seed.json"), JSON.stringify({ deck: Array(4).fill("joker") }));
  await platform.stopService("court");
  await platform.startService("court");
  expect(await recordsOn(platform, clients)).toEqual(before);
  const later = await roomWith(2, { coinsToWin: 10 });
  expect(await play(clientsOf(later), await later.start(), "0 income")).toMatchObject({
    coins: [7, 0],
    cards: ["joker", ""],
  });

  const restored = await restoredCopy();
  const [url] = restored.gatewayUrls;
  const signedIn = await Promise.all(
    accounts.map(async (account) => connect(url, (await connect(url).call(Identity, "signIn", account)).token)),
  );
  expect(await recordsOn(restored, signedIn)).toEqual(before);
  expect((await play(signedIn, running, "1 income")).coins).toEqual([1, 1, 0]);
  // A challenge has the cards dealt again.
  expect((await play(signedIn, running, "2 steal, 1 challenge")).cards[0]).toMatch(/thief|guard|fool/);
});

/** Under another secret. `orrery restore` would refuse a service that is not in the checkout. */
async function restoredCopy() {
  let bytes;
  await backUp(platform.servers.databaseUrl, async (pieces) => {
    bytes = await buffer(pieces);
  });
  const servers = await startServers();
  onTestFinished(() => servers.stop());
  const archive = await Archive.open(Readable.from([bytes]));
  const { manifest } = archive;
  const scripts = await scriptsFor({ ...manifest, schemas: manifest.schemas.filter(({ name }) => name !== "court") });
  scripts.set("court", Object.values(allMigrations({ "0001-chat": chatMigration })).flatMap(Object.values));
  const { signal } = new AbortController();
  await restore({ ownerUrl: servers.databaseUrl, archive, scripts, signal, async emptyBus() {} });
  const copy = await startPlatform({ ...options, servers, env: { ORRERY_SECRET: newSecret() } });
  onTestFinished(() => copy.stop());
  return copy;
}
