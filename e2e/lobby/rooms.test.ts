import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { GetPresenceRequest } from "@orrery/protocol/lobby/v1/lobby";
import { RecordsServiceDefinition as Records, Unranked, Verdict } from "@orrery/protocol/lobby/v1/records";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import { startPlatform } from "@orrery/testkit/platform";
import { connect, follow, post } from "@orrery/testkit/players";
import { afterAll, describe, expect, test } from "vitest";
import { as, expectVerified, query, rawSocket, replicasOf } from "../faults/table.ts";
import { gather, Lobby, line, newPlayers, outcomes, TOY, Toy, toySettings, untilRegistered } from "./party.ts";

const PUBLIC_URL = "http://192.168.1.20:8080";
const platform = await startPlatform({
  replicas: { lobby: 2, toy: 2, gateway: 2 },
  services: ["identity", "lobby"],
  extraServices: [TOY],
  env: { ORRERY_PUBLIC_URL: PUBLIC_URL },
});
afterAll(() => platform.stop());
await untilRegistered(platform);

const idsOf = (players) => players.map(({ playerId }) => playerId);

describe("a room", () => {
  test("friends join by its code, play, and play again", async () => {
    const { code, roomId, host, act, read, readAs } = await gather(platform, 1);
    const [friend, stranger] = await newPlayers(platform, 2);
    expect(code).toMatch(/^[BCDFGHJKMNPRSTVWXZ]{5}$/);
    expect(await friend.client.call(Lobby, "joinRoom", { code: ` ${code.toLowerCase()} ` })).toEqual({ roomId, code });
    await expect(readAs(stranger)).rejects.toMatchObject({ code: "room_not_found" });

    for (const wins of [1, 2]) {
      await expect(act(host, "startMatch")).rejects.toMatchObject({ code: "not_ready" });
      await act(friend, "setReady", { ready: true });
      const { matchId } = await act(host, "startMatch");
      await expect.poll(read).toMatchObject({ phase: Phase.PLAYING, publicUrl: PUBLIC_URL });
      await friend.client.call(Toy, "win", { matchId });
      await expect
        .poll(read)
        .toMatchObject({ phase: Phase.WAITING, lastMatchId: matchId, members: [{ wins: 0 }, { wins }] });
    }
  });

  test("a game that died between starting a match and saying so says so the second time", async () => {
    const matchId = await (await gather(platform, 2)).start();
    const [{ sequence }] = await query(platform, "select public_sequence::int as sequence from lobby.head");
    const isDone = "select from toy.cursors where source = 'lobby' and sequence >= $1";
    await expect.poll(() => query(platform, isDone, sequence)).toHaveLength(1);

    await query(platform, "delete from toy.receipts where command_id = $1", `${sequence} answer`);
    await query(platform, "update toy.cursors set sequence = $1 where source = 'lobby'", sequence - 1);
    await expect.poll(() => query(platform, isDone, sequence)).toHaveLength(1);
    const said = await query(platform, "select type from toy.events where stream = $1", `toy.lobby.${matchId}`);
    expect(said).toEqual([{ type: "RoomMatchStarted" }]);
  });

  test("a player has thirty matches under way at most, counting those that they left", async () => {
    const [{ client }] = await newPlayers(platform, 1);
    const start = () => client.call(Lobby, "openRoom", { game: "toy", againstBots: true });
    for (let left = 0; left < 29; left++) await client.call(Lobby, "leaveRoom", await start());
    const seen = follow(client, Lobby, "getRoom", await start());
    const { roomId } = await client.call(Lobby, "openRoom", { game: "toy" });
    const starts = [start(), client.call(Lobby, "startMatch", { roomId })];
    expect(await outcomes(starts)).toEqual(["too_many_matches", "too_many_matches"]);

    await expect.poll(() => seen.latest()?.room.phase).toBe(Phase.PLAYING);
    await client.call(Toy, "win", seen.latest().room.match);
    await expect.poll(() => seen.latest().room.phase).toBe(Phase.WAITING);
    await start();
  });

  test("one call starts a match against bots, and its retry on another replica starts no second", async () => {
    const [player] = await newPlayers(platform, 1);
    const request = { game: "toy", againstBots: true };
    const [first, second] = await Promise.all(
      replicasOf(platform, "lobby").map((replica) => replica.call(Lobby, "openRoom", request, as(player, "tap"))),
    );
    expect(second).toEqual(first);
    const seen = follow(player.client, Lobby, "getRoom", { roomId: first.roomId });
    await expect.poll(() => seen.latest()?.room.phase).toBe(Phase.PLAYING);
    const { playerIds } = await player.client.call(Toy, "getMatch", { matchId: seen.latest().room.match.matchId });
    expect(playerIds).toEqual([player.playerId, "bot-1", "bot-2"]);
    expect((await player.client.call(Lobby, "listRooms", {})).mine).toMatchObject([{ ...first, players: 1 }]);

    const claims = () => query(platform, "select stream from lobby.events where type = 'CodeClaimed'");
    const before = await claims();
    expect(await replicasOf(platform, "lobby")[0].call(Lobby, "openRoom", request, as(player, "tap"))).toEqual(first);
    expect(await claims()).toHaveLength(before.length);
  });

  test.for([
    ["refuses", toySettings({ refuses: true }), { code: "bad_weather", message: "It is raining on the table." }],
    ["breaks", toySettings({ throws: true }), { code: "internal", message: "Something went wrong in the game." }],
    ["cannot read the settings", Uint8Array.of(8), { code: "invalid_settings" }],
  ])("says why when the game %s, and can then start", async ([, settings, problem]) => {
    const { host, act, read, start } = await gather(platform, 2, { settings });
    await act(host, "startMatch", { force: true });
    await expect.poll(read).toMatchObject({ phase: Phase.WAITING, problem });
    await act(host, "configureRoom", { settings: toySettings({}) });
    await start();
  });

  test("twenty joins for two seats seat two, through both gateways and both replicas", async () => {
    const { code, host, act, read } = await gather(platform, 1);
    await act(host, "configureRoom", { seats: 3 });
    const rivals = await newPlayers(platform, 20);
    await Promise.all(rivals.map(({ client }) => client.call(Lobby, "joinRoom", { code })));
    const { members } = await read();
    expect(members).toHaveLength(21);
    expect(members.filter(({ seated }) => seated)).toHaveLength(3);
  });

  test("strangers who ask for quick play together meet in one listed room", async () => {
    const [onlooker, ...players] = await newPlayers(platform, 5);
    const rooms = await Promise.all(players.map(({ client }) => client.call(Lobby, "quickPlay", { game: "toy" })));
    expect(new Set(rooms.map(({ roomId }) => roomId)).size).toBe(1);
    const { publicRooms } = await onlooker.client.call(Lobby, "listRooms", { game: "toy" });
    expect(publicRooms).toMatchObject([{ ...rooms[0], players: 4, seats: 8 }]);
  });

  test("bad input is refused by name, and guessing codes is cut short", async () => {
    const [{ client }] = await newPlayers(platform, 1);
    const refusals = await outcomes([
      client.call(Lobby, "openRoom", { game: "chess" }),
      client.call(Lobby, "openRoom", { game: "toy", settings: new Uint8Array(5000) }),
      client.call(Lobby, "joinRoom", { code: "'; --" }),
      client.call(Lobby, "getPresence", { roomId: "a b" }),
      client.call(Lobby, "sendChat", { roomId: "nowhere", action: line("room", "hello") }),
      client.call(Lobby, "listRooms", { game: "chess" }),
    ]);
    expect(refusals).toEqual([
      "game_not_found",
      "invalid_settings",
      "invalid_code",
      "invalid_id",
      "room_not_found",
      "ok",
    ]);
    const guesses = await outcomes(Array.from({ length: 25 }, () => client.call(Lobby, "joinRoom", { code: "BBB" })));
    expect(guesses.filter((code) => code === "rate_limited")).toHaveLength(5);
  });
});

describe("seats", () => {
  test("once a seat is reissued, its last holder gets no view and makes no move", async () => {
    const { code, players, host, act, watch, read, start } = await gather(platform, 2);
    const matchId = await start();
    const [old, [fresh]] = [players[1], await newPlayers(platform, 1)];
    const watches = [
      follow(old.client, Toy, "getMatch", { matchId }),
      ...["getRoom", "getChat", "getPresence"].map((method) => watch(old, method)),
    ];
    await expect.poll(() => watches.every(({ views }) => views.length > 0)).toBe(true);
    await fresh.client.call(Lobby, "joinRoom", { code });
    const request = { matchId, seat: 1, toPlayerId: fresh.playerId };
    await expect(act(fresh, "reissueSeat", request)).rejects.toMatchObject({ code: "not_host" });
    await act(host, "reissueSeat", request);
    await expect.poll(async () => idsOf((await read()).match.seats)).toEqual(idsOf([host, fresh]));

    const attempts = [
      old.client.call(Toy, "win", { matchId }),
      old.client.call(Toy, "sendChat", { matchId, action: line("sect", "still here") }),
      old.client.call(Lobby, "joinRoom", { code }),
    ];
    expect(await outcomes(attempts)).toEqual(["not_seated", "channel_not_found", "removed_from_room"]);
    await expect
      .poll(() => watches.flatMap(({ refusals }) => refusals))
      .toEqual(["not_seated", ...Array(3).fill("removed_from_room")]);
    await fresh.client.call(Toy, "win", { matchId });
  });

  test("a banned host is removed: the game gets a new host, and a bot for the seat", async () => {
    const { players, host, readAs, start } = await gather(platform, 2);
    const matchId = await start();
    const { client, playerId } = players[1];
    expect((await platform.orrery("ban", host.playerId)).code).toBe(0);
    await expect
      .poll(() => client.call(Toy, "getMatch", { matchId }))
      .toEqual({ hostId: playerId, playerIds: ["bot-1", playerId] });
    await expect.poll(async () => idsOf((await readAs(players[1])).members)).toEqual([playerId, "bot-1"]);
  });
});

test("a game that knows nothing of them gets a history, a leaderboard and a part in the export", async () => {
  const { players, host, act, watch } = await gather(platform, 2);
  const [, rival] = players;
  const room = watch(host, "getRoom");
  const until = (fields) => expect.poll(() => room.latest()?.room, { interval: 5 }).toMatchObject(fields);
  const list = (player, request = {}) => player.client.call(Records, "listMatches", request);
  const board = () => rival.client.call(Records, "getLeaderboard", { game: "toy" });
  const playedIds = [];
  async function play(winner) {
    const { matchId } = await act(host, "startMatch", { force: true });
    await until({ phase: Phase.PLAYING, match: { matchId } });
    expect(JSON.stringify(await list(host))).not.toContain(matchId);
    await winner.client.call(Toy, "win", { matchId });
    await until({ lastMatchId: matchId });
    playedIds.unshift(matchId);
  }

  for (const winner of [host, rival, host]) await play(winner);
  await act(host, "addBots", { count: 1 });
  for (let count = 0; count < 18; count++) await play(rival);

  const first = await list(rival);
  const second = await list(rival, { pageToken: first.nextPageToken });
  expect([...first.matches, ...second.matches].map(({ matchId }) => matchId)).toEqual(playedIds);
  expect(first.matches[0]).toMatchObject({ game: "toy", verdict: Verdict.WON, bots: 1, ranked: false });
  expect(second).toMatchObject({
    matches: [{ verdict: Verdict.LOST, otherPlayerIds: [host.playerId], ranked: true }],
    nextPageToken: "",
  });
  expect((await list(rival, { game: "other" })).matches).toEqual([]);
  await expect(list(rival, { pageToken: "next" })).rejects.toMatchObject({ code: "invalid_page_token" });

  const { top, own } = await board();
  expect(top.filter(({ playerId }) => idsOf(players).includes(playerId))).toMatchObject([
    { playerId: host.playerId, wins: 2, matches: 3 },
    { ...own, playerId: rival.playerId, wins: 1, matches: 3 },
  ]);
  const exported = await post(platform.gatewayUrls[0], "export", {}, { authorization: `Bearer ${rival.token}` });
  expect(exported.json.services.lobby.matches).toHaveLength(21);
  await host.client.call(Identity, "eraseAccount", { confirmed: true });
  await expect.poll(async () => idsOf((await board()).top)).not.toContain(host.playerId);
});

test("wins over one opponent stop ranking, a leaver's defeat still ranks, and a rebuild agrees", async () => {
  const { players, host, act, read, start } = await gather(platform, 2);
  const [, rival] = players;
  async function win(winner, before = async () => {}) {
    const matchId = await start();
    await before();
    await winner.client.call(Toy, "win", { matchId });
    await expect.poll(async () => (await act(winner, "getRoom")).room.lastMatchId).toBe(matchId);
    // Reading after each match cuts the log into other pages than a rebuild does.
    return (await winner.client.call(Records, "listMatches", {})).matches[0].unranked;
  }
  const ranked = Unranked.UNSPECIFIED;
  const reasons = [await win(rival), await win(rival), await win(rival), await win(rival)];
  expect(reasons).toEqual([ranked, ranked, ranked, Unranked.SAME_OPPONENTS]);
  const walkOut = async () => {
    await act(rival, "leaveRoom");
    await expect.poll(read).toMatchObject({ match: { seats: [{}, { bot: true }] } });
  };
  expect(await win(host, walkOut)).toBe(ranked);

  const board = () => rival.client.call(Records, "getLeaderboard", { game: "toy" });
  const before = await board();
  expect(before.own).toMatchObject({ wins: 3, matches: 4 });
  await expectVerified(platform);
  expect((await platform.orrery("rebuild", "lobby")).code).toBe(0);
  expect(await board()).toEqual(before);
});

describe("presence", () => {
  test("a host who leaves just after becoming one hands the room to someone who is there", async () => {
    const { roomId, players, readAs } = await gather(platform, 4);
    const [host, heir, absent, present] = players;
    const lease = "update lobby.presence set until_ms = $1 where player_id = $2";
    await query(platform, lease, 0, absent.playerId);
    for (const { playerId } of [heir, present]) await query(platform, lease, Date.now() + 600_000, playerId);
    const [one, other] = replicasOf(platform, "lobby");
    await other.call(Lobby, "getRoom", { roomId }, as(heir));
    await one.call(Lobby, "leaveRoom", { roomId }, as(host, "leave"));
    await other.call(Lobby, "leaveRoom", { roomId }, as(heir, "leave"));
    expect((await readAs(present)).hostId).toBe(present.playerId);
  });

  test("an old half-open socket closing late takes neither seat nor presence; the last one closing does", async () => {
    const { roomId, players, host, watch, read } = await gather(platform, 3);
    const [, sleeper, leaver] = players;
    const seen = watch(host, "getPresence");
    const sockets = [];
    for (const { token } of [sleeper, leaver]) {
      const raw = await rawSocket(platform.gatewayUrls[0], token);
      raw.send("watch", {
        id: 1,
        method: `${Lobby.fullName}/GetPresence`,
        body: GetPresenceRequest.encode({ roomId }).finish(),
      });
      await expect.poll(() => raw.frames.flatMap(({ views }) => views)).not.toEqual([]);
      raw.socket.pause();
      sockets.push(raw.socket);
    }
    const again = follow(connect(platform.gatewayUrls[1], sleeper.token), Lobby, "getPresence", { roomId });
    await expect.poll(again.latest).toBeDefined();

    // The leaver goes after the sleeper's old socket, so by the time one shows the other would have.
    for (const socket of sockets) socket.terminate();
    await expect.poll(() => seen.latest()?.presentIds).toEqual(idsOf([host, sleeper]));
    expect((await read()).members[1]).toMatchObject({ playerId: sleeper.playerId, seated: true });
  });
});

describe("chat", () => {
  async function table() {
    const room = await gather(platform, 3);
    const matchId = await room.start();
    const send = (seat, action, options?) =>
      room.players[seat].client.call(Toy, "sendChat", { matchId, action }, options);
    const pageOf = async (seat, name) =>
      (await room.players[seat].client.call(Toy, "getChat", { matchId })).chat.channels.find(
        ({ channel }) => channel === name,
      ).latest;
    return { ...room, matchId, send, pageOf };
  }
  const about = ($case, lineId, muted = true) => ({ action: { $case, value: { lineId, muted } } });

  test("a secret channel sends an outsider no frame, and its lines are no different from none", async () => {
    const { players, matchId, send, pageOf } = await table();
    const [member, outsider] = [1, 2].map((seat) => follow(players[seat].client, Toy, "getChat", { matchId }));
    await expect.poll(() => member.latest() && outsider.latest()).toBeDefined();
    await send(0, line("sect", "tonight"));
    await expect
      .poll(() => member.latest().chat.channels[2].latest.lines)
      .toMatchObject([{ text: "tonight", authorId: "", mine: false }]);
    await send(0, line("square", "good morning"));
    await expect.poll(() => outsider.latest().chat.channels[0].latest.lines).toHaveLength(1);
    expect(outsider.views).toHaveLength(2);
    expect(JSON.stringify(outsider.views)).not.toMatch(/sect|tonight/);

    const [{ lineId }] = (await pageOf(0, "sect")).lines;
    const probes = [lineId, "nothing"].flatMap((id) => [
      send(2, about("report", id)),
      players[2].client.call(Toy, "getChatHistory", { matchId, cursor: { channel: "square", beforeLineId: id } }),
    ]);
    expect(await outcomes(probes)).toEqual(Array(4).fill("line_not_found"));
    expect(await outcomes([send(2, line("sect", "hi")), send(2, line("attic", "hi"))])).toEqual(
      Array(2).fill("channel_not_found"),
    );
  });

  test("muting follows the signature, and so unmasks nobody", async () => {
    const { players, send, pageOf } = await table();
    await send(0, line("tavern", "one", "Fox"));
    await send(0, line("tavern", "two", "Owl"));
    await send(1, line("tavern", "three", "Fox"));
    await send(0, line("square", "four"));
    const texts = async (seat, channel) => (await pageOf(seat, channel)).lines.map(({ text }) => text);
    const { lines } = await pageOf(2, "tavern");
    expect(JSON.stringify(lines)).not.toContain(players[0].playerId);
    await send(2, about("mute", lines[0].lineId));
    expect(await texts(2, "tavern")).toEqual(["", "two", ""]);
    expect(await texts(2, "square")).toEqual(["four"]);
    expect(await texts(1, "tavern")).toEqual(["one", "two", "three"]);
    await send(2, about("mute", lines[0].lineId, false));
    expect(await texts(2, "tavern")).toEqual(["one", "two", "three"]);
  });

  test("a line is kept as typed or refused with the reason", async () => {
    const { send, pageOf } = await table();
    const bad = [
      line("square", "  "),
      line("square", "a\u001bb"),
      line("square", "x".repeat(301)),
      line("tavern", "hi", "Bat"),
      line("square", "hi", "Fox"),
      {},
    ];
    expect(await outcomes(bad.map((action) => send(0, action)))).toEqual([
      ...Array(3).fill("invalid_text"),
      ...Array(2).fill("invalid_signature"),
      "invalid_action",
    ]);
    const text = "狼 🐺 ذئب <b>=1+1</b>";
    await send(0, line("square", text));
    expect((await pageOf(1, "square")).lines).toMatchObject([{ text }]);
  });

  test("a flood through both replicas, each line sent to both, posts eight lines in any ten seconds, once each", async () => {
    const { roomId, host, act } = await gather(platform, 1);
    const replicas = replicasOf(platform, "lobby");
    const sendTwice = (at) =>
      outcomes(
        replicas.map((replica) =>
          replica.call(Lobby, "sendChat", { roomId, action: line("room", `spam ${at}`) }, as(host, `line-${at}`)),
        ),
      );
    const answers = await Promise.all(Array.from({ length: 14 }, (_, at) => sendTwice(at)));
    const { lines } = (await act(host, "getChat")).chat.channels[0].latest;
    const accepted = answers.flatMap((pair, at) => (pair.includes("ok") ? [`spam ${at}`] : []));
    expect(lines.map(({ text }) => text).sort()).toEqual(accepted.sort());
    expect(lines.length).toBeGreaterThanOrEqual(8);
    expect(lines.filter(({ atMs }) => atMs < lines[0].atMs + 10_000).length).toBeLessThanOrEqual(8);
  });

  test("history pages back to the first line", async () => {
    const { players, host, act } = await gather(platform, 8);
    const said = players.flatMap((player, seat) => Array.from({ length: 7 }, (_, at) => [player, `${seat}.${at}`]));
    for (const [player, text] of said) await act(player, "sendChat", { action: line("room", text) });
    const { latest } = (await act(host, "getChat")).chat.channels[0];
    const { page } = await act(host, "getChatHistory", {
      cursor: { channel: "room", beforeLineId: latest.lines[0].lineId },
    });
    expect([latest.hasEarlier, page.hasEarlier]).toEqual([true, false]);
    expect([...page.lines, ...latest.lines].map(({ text }) => text)).toEqual(said.map(([, text]) => text));
  });

  test("a report names the real author to the operator, and no line is in the log or a receipt", async () => {
    const { host, send, pageOf } = await table();
    await send(0, line("tavern", "something rude", "Owl"));
    const [{ lineId }] = (await pageOf(1, "tavern")).lines;
    for (const seat of [1, 2, 2]) await send(seat, about("report", lineId));
    const listed = await platform.orrery("reports", "--json");
    expect(listed.code, listed.stderr).toBe(0);
    expect(JSON.parse(listed.stdout).reports).toMatchObject([
      { service: "toy", authorId: host.playerId, text: "something rude", reporterIds: { length: 2 } },
    ]);
    expect((await platform.orrery("reports", "--dismiss", lineId)).code).toBe(0);
    expect(await query(platform, "select from toy.chat_reports")).toEqual([]);

    const holding = async (table, bytes) =>
      (await query(platform, `select from toy.${table} where position('rude'::bytea in ${bytes}) > 0`)).length;
    expect([
      await holding("chat_lines", "convert_to(text, 'utf8')"),
      await holding("events", "data"),
      await holding("receipts", "answer"),
    ]).toEqual([1, 0, 0]);
  });
});

test("after both services are killed, a room plays on, the game has registered once, and everything verifies", async () => {
  const { players, host, watch, read, start } = await gather(platform, 2);
  const [seen] = players.map((player) => watch(player, "getPresence"));
  const matchId = await start();
  await Promise.all([platform.kill("lobby"), platform.kill("toy")]);
  await platform.ready();
  await host.client.call(Toy, "win", { matchId });
  await expect.poll(read).toMatchObject({ phase: Phase.WAITING, lastMatchId: matchId });
  await expect.poll(() => seen.latest()?.presentIds).toEqual(idsOf(players));
  expect(await query(platform, "select from toy.events where type = 'GameRegistered'")).toHaveLength(1);
  expect(await query(platform, "select * from lobby.parked_events union select * from toy.parked_events")).toEqual([]);
  await expectVerified(platform);
});
