import { Trial } from "@orrery/match/rules";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Viewpoint } from "@orrery/protocol/platform/v1/replay";
import { Settings } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { ReplayFrame, RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { holdersAt } from "@orrery/sdk";
import { startPlatform } from "@orrery/testkit/platform";
import { connect, follow, newPlayer } from "@orrery/testkit/players";
import { watchReplay } from "@orrery/testkit/replays";
import { afterAll, expect, test } from "vitest";
import { game } from "../src/rules/game.ts";
import { content } from "../src/seeds/content.ts";

const DAILY_CAP = 120;
const platform = await startPlatform({
  services: ["identity", "wallet", "lobby", "runes"],
  env: { ORRERY_DAILY_COIN_CAP: String(DAILY_CAP) },
});
afterAll(() => platform.stop());
const [url] = platform.gatewayUrls;

const balanceOf = (player) => async () => (await player.client.call(Wallet, "getBalance", {})).balance;

async function openRoom(host, settings) {
  await expect.poll(async () => JSON.stringify(await host.client.call(Lobby, "getGames", {}))).toContain("runes");
  const bytes = Settings.encode(Settings.create(settings)).finish();
  const { roomId, code } = await host.client.call(Lobby, "openRoom", { game: "runes", settings: bytes });
  const guest = await newPlayer(url);
  await guest.client.call(Lobby, "joinRoom", { code });
  const room = follow(host.client, Lobby, "getRoom", { roomId });
  const { matchId } = await host.client.call(Lobby, "startMatch", { roomId, force: true });
  return { guest, matchId, roomId, room: () => room.latest()?.room };
}

test("a room starts a duel, a choice survives a crash in secret, and the winner is paid", async () => {
  const host = await newPlayer(url);
  const { guest, matchId, room } = await openRoom(host, { turnSeconds: 120 });
  await expect.poll(() => room()?.phase).toBe("PHASE_PLAYING");
  const view = ({ client }) => client.call(Runes, "getMatch", { matchId });
  const before = await view(guest);
  const [step] = (await view(host)).arena.steps;
  await host.client.call(Runes, "choose", { matchId, turn: 1, choice: { step } });
  await platform.kill("runes");

  expect((await view(host)).choice.step).toBe(step);
  expect(await view(guest)).toEqual({ ...before, readySeats: [0] });
  await expect(view(await newPlayer(url))).rejects.toMatchObject({ code: "match_not_found" });

  await guest.client.call(Runes, "resign", { matchId, turn: 1 });
  // The win, and the achievement of a first one.
  await expect.poll(balanceOf(host)).toBe(50 + 50);
  await expect.poll(() => room().phase).toBe("PHASE_WAITING");
});

test("a duel's replay holds the views that each seat had, and with everything shown, both choices", async () => {
  const host = await newPlayer(url);
  const { guest, matchId, room } = await openRoom(host, { turnSeconds: 120 });
  await expect.poll(() => room()?.phase).toBe("PHASE_PLAYING");
  const players = [host, guest];
  const live = [];
  const look = async () =>
    live.push(await Promise.all(players.map(({ client }) => client.call(Runes, "getMatch", { matchId }))));
  await look();
  for (const [turn, seat] of [
    [1, 0],
    [1, 1],
    [2, 1],
    [2, 0],
  ]) {
    await players[seat].client.call(Runes, "choose", {
      matchId,
      turn,
      choice: { step: live.at(-1)[seat].arena.steps[0] },
    });
    await look();
  }
  const ask = (client, id) => (cursor) => client.call(Runes, "getReplay", { id, cursor });
  await expect(ask(host.client, matchId)()).rejects.toMatchObject({ code: "replay_not_found" });
  await guest.client.call(Runes, "resign", { matchId, turn: 3 });
  await look();

  const shared = ask(connect(url), (await ask(guest.client, matchId)()).page.shareId);
  const isAllChosen = ({ views }) => views[0].readySeats.length === 2;
  for (const seat of [0, 1]) {
    const frames = await watchReplay(shared, ReplayFrame, { viewpoint: Viewpoint.SEAT, seat });
    expect(frames.filter((frame) => !isAllChosen(frame))).toEqual(
      live.map((views) => ({ views: [{ ...views[seat], roomId: "" }] })),
    );
  }
  const { views } = (await watchReplay(shared, ReplayFrame)).find(isAllChosen);
  expect(views.map(({ choice }) => choice.step)).toEqual(live[0].map(({ arena }) => arena.steps[0]));

  await host.client.call(Runes, "withdrawReplayLinks", { id: matchId });
  await platform.kill("runes");
  const { page } = await ask(guest.client, matchId)();
  await expect(shared()).rejects.toMatchObject({ code: "replay_not_found" });
  expect((await ask(connect(url), page.shareId)()).page.moves).toBe(page.moves);
});

test("a bot takes over from a player who leaves the room, and is not credited with their moves", async () => {
  const host = await newPlayer(url);
  const { guest, matchId, roomId, room } = await openRoom(host, { turnSeconds: 120 });
  await expect.poll(() => room()?.phase).toBe("PHASE_PLAYING");
  const match = follow(host.client, Runes, "getMatch", { matchId });
  for (const { client } of [guest, host]) await client.call(Runes, "choose", { matchId, turn: 1 });
  await host.client.call(Runes, "choose", { matchId, turn: 2 });
  await guest.client.call(Lobby, "leaveRoom", { roomId });
  await expect.poll(() => match.latest()?.arena.turn).toBe(3);
  await expect(guest.client.call(Runes, "getMatch", { matchId })).rejects.toMatchObject({ code: "match_not_found" });
  expect(match.latest().arena.formerHolders).toEqual([{ seat: 1, playerId: guest.playerId, lastTurn: 1 }]);

  await host.client.call(Runes, "resign", { matchId, turn: 3 });
  const { page } = await host.client.call(Runes, "getReplay", { id: matchId });
  expect([1, page.moves].map((move) => holdersAt(page, move)[1])).toEqual([guest.playerId, "bot-1"]);
});

test("guests who resign one after another earn the winner no more than the daily cap, and each achievement once", async () => {
  const host = await newPlayer(url);
  for (let round = 0; round < 4; round++) {
    const { guest, matchId, room } = await openRoom(host, { turnSeconds: 120 });
    await expect.poll(() => room()?.phase).toBe("PHASE_PLAYING");
    for (const turn of [1, 2, 3, 4]) {
      for (const { client } of [host, guest]) await client.call(Runes, "choose", { matchId, turn });
    }
    await guest.client.call(Runes, "resign", { matchId, turn: 5 });
    await expect.poll(() => room().phase).toBe("PHASE_WAITING");
  }
  const withheld = async () => Object.values((await host.client.call(Wallet, "getAllowance", {})).withheld).toSorted();
  await expect.poll(withheld).toEqual([30, 50]);
  await expect.poll(balanceOf(host)).toBe(DAILY_CAP + 50 + 100 + 150);
});

test("a room whose settings are wrong says why", async () => {
  const { room } = await openRoom(await newPlayer(url), { size: 99 });
  await expect.poll(() => room()?.problem?.code).toBe("invalid_settings");
});

test("a discovery enters the codex and pays once, in however many sandboxes it is made", async () => {
  const player = await newPlayer(url);
  const codex = follow(player.client, Runes, "getCodex", {});
  for (const other of [Element.WATER, Element.WATER, Element.FROST]) {
    const { sandboxId } = await player.client.call(Runes, "openSandbox", {});
    const { arena } = await player.client.call(Runes, "getSandbox", { sandboxId });
    for (const element of [Element.FIRE, other]) {
      await player.client.call(Runes, "placeElement", { sandboxId, turn: 1, element, cells: [arena.mages[0].cell] });
    }
  }
  const results = () => codex.latest()?.entries.map(({ combination }) => combination.result);
  await expect.poll(results).toEqual([Element.CREATION, Element.UNSPECIFIED]);
  const { code, stdout } = await platform.orrery("verify");
  expect(code, stdout).toBe(0);
  expect(await balanceOf(player)()).toBe(4);
  await expect(player.client.call(Runes, "getSpellBook", { contentHash: "x" })).rejects.toMatchObject({
    code: "spell_book_not_found",
  });
});

test("a pulled match is a test without its players, which passes until the rules give another result", async () => {
  const host = await newPlayer(url);
  const { guest, matchId, roomId, room } = await openRoom(host, { turnSeconds: 120 });
  await expect.poll(() => room()?.phase).toBe("PHASE_PLAYING");
  async function pull() {
    const { code, stdout, stderr } = await platform.orrery("pull", `${url}/runes/match/${matchId}`, "--print");
    expect(code, stderr).toBe(0);
    for (const id of [host.playerId, guest.playerId, matchId, roomId]) expect(stdout).not.toContain(id);
    const run = new Function("test", "expect", "Trial", "content", "game", stdout.replace(/^import .*/gm, ""));
    return (rules) => run((_, body) => body(), expect, Trial, content, rules);
  }
  (await pull())(game);
  await guest.client.call(Runes, "resign", { matchId, turn: 1 });
  const finished = await pull();
  finished(game);
  expect(() => finished({ ...game, result: () => ({ seats: [{}, { won: true }] }) })).toThrow("to deeply equal");
  expect((await platform.orrery("pull", "nothing")).stderr).toContain('No game has a match "nothing"');
});
