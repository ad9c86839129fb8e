import { FriendsServiceDefinition as Friends } from "@orrery/protocol/lobby/v1/friends";
import { InvitationEnd, InvitationEnded } from "@orrery/protocol/lobby/v1/relations";
import { ChatReach } from "@orrery/protocol/platform/v1/chat";
import { startPlatform } from "@orrery/testkit/platform";
import { befriend, block, connect, follow } from "@orrery/testkit/players";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, expect, test } from "vitest";
import { expectVerified, query } from "../faults/table.ts";
import { gather, Lobby, line, newPlayers, outcomes, TOY, Toy, untilRegistered } from "./party.ts";

const LAYOUT = { services: ["identity", "lobby"], extraServices: [TOY] };
const servers = await startServers();
let platform = await startPlatform({ ...LAYOUT, servers, replicas: { lobby: 2, toy: 2 } });
afterAll(() => platform.stop().finally(() => servers.stop()));
await untilRegistered(platform);

async function restartWith(env) {
  await platform.stop();
  platform = await startPlatform({ ...LAYOUT, servers, env });
}

/** For each channel, the text of each line, or "-" for one that is withheld. */
const heard = (view) => view?.chat.channels.map(({ latest }) => latest.lines.map(({ text }) => text || "-").join(" "));
const ask = ({ client }, method, request = {}) => client.call(Friends, method, request);
const watchFriends = ({ client }) => follow(client, Friends, "getFriends", {});

test("a code asks, its owner accepts, and each sees when the other is there", async () => {
  const [ada, ben, cy] = await newPlayers(platform, 3);
  const seen = watchFriends(ada);
  const { code } = await ask(ada, "getFriendCode");
  expect(await ask(ben, "findFriendCode", { code: code.toLowerCase() })).toEqual({ playerId: ada.playerId });
  expect(await ask(ben, "addFriend", { code })).toEqual({ playerId: ada.playerId, areFriends: false });
  await expect.poll(seen.latest).toMatchObject({ friends: [], askerIds: [ben.playerId] });
  expect(await ask(ada, "addFriend", { playerId: ben.playerId })).toMatchObject({ areFriends: true });
  await expect
    .poll(seen.latest)
    .toMatchObject({ friends: [{ playerId: ben.playerId, isOnline: false }], askerIds: [] });

  const bens = watchFriends(ben);
  await expect.poll(bens.latest).toMatchObject({ friends: [{ playerId: ada.playerId, isOnline: true }] });
  await expect.poll(seen.latest).toMatchObject({ friends: [{ isOnline: true }] });
  ben.client.close();
  await expect.poll(seen.latest).toMatchObject({ friends: [{ isOnline: false }] });

  await ask(ada, "resetFriendCode");
  expect((await ask(ada, "getFriendCode")).code).not.toBe(code);
  const tries = [{ code }, { playerId: ada.playerId }, { playerId: cy.playerId }, { playerId: "a:b" }, {}];
  expect(await outcomes(tries.map((request) => ask(cy, "addFriend", request)))).toEqual([
    "friend_code_not_found",
    "not_met",
    ...Array(3).fill("invalid_player"),
  ]);
});

test("those who have played can be added, and each friend has a record", async () => {
  const { players, start, read, act } = await gather(platform, 3);
  const [ada, ben, cy] = players;
  for (const winner of [ada, ada, ben, cy]) {
    const matchId = await start();
    await winner.client.call(Toy, "win", { matchId });
    await expect.poll(read).toMatchObject({ lastMatchId: matchId });
  }
  await act(ben, "leaveRoom");
  await ask(ada, "addFriend", { playerId: ben.playerId });
  await ask(ben, "addFriend", { playerId: ada.playerId });
  expect((await ask(ada, "listFriendRecords")).records).toEqual([
    { playerId: ben.playerId, game: "toy", matches: 4, wins: 2, losses: 1 },
  ]);
});

test("to the blocked player, a block is a friend who left and a request with no answer", async () => {
  const { players, roomId } = await gather(platform, 1);
  const [[ben], [ada, cy]] = [players, await newPlayers(platform, 2)];
  for (const friend of [ada, cy]) await befriend(ben, friend);
  await block(ada, ben);
  await ask(cy, "removeFriend", { playerId: ben.playerId });
  const experience = async (other) => [
    await outcomes([ask(ben, "inviteFriend", { playerId: other.playerId, roomId })]),
    (await ask(ben, "addFriend", await ask(other, "getFriendCode"))).areFriends,
    (await ask(ben, "getFriends")).askedIds.includes(other.playerId),
  ];
  expect(await experience(ada)).toEqual([["not_friends"], false, true]);
  expect(await experience(cy)).toEqual([["not_friends"], false, true]);
  expect(await ask(ada, "getFriends")).toMatchObject({ friends: [], askerIds: [], blockedIds: [ben.playerId] });
});

test("an invitation arrives, and ends when it is accepted, declined or its sender leaves", async () => {
  const { host, roomId, code, act } = await gather(platform, 1);
  const friends = await newPlayers(platform, 3);
  const seen = friends.map(watchFriends);
  const invite = ({ playerId }) => ask(host, "inviteFriend", { playerId, roomId });
  for (const friend of friends) await befriend(host, friend).then(() => invite(friend));
  const received = () => seen.map(({ latest }) => latest()?.invitations);
  await expect.poll(received).toMatchObject(Array(3).fill([{ fromPlayerId: host.playerId, code, game: "toy" }]));
  expect((await ask(host, "getFriends")).friends).toMatchObject(Array(3).fill({ invitedToRoomId: roomId }));
  const outsider = ask(friends[0], "inviteFriend", { playerId: host.playerId, roomId });
  expect(await outcomes([outsider])).toEqual(["room_not_found"]);

  await friends[0].client.call(Lobby, "joinRoom", { code });
  expect(await outcomes([invite(friends[0])])).toEqual(["already_in_room"]);
  await ask(friends[1], "declineInvitation", { fromPlayerId: host.playerId });
  await act(host, "leaveRoom");
  await expect.poll(received).toEqual([[], [], []]);
  const ends =
    "select data from lobby.events where type = 'InvitationEnded' and public_sequence is not null order by position";
  expect((await query(platform, ends)).map(({ data }) => InvitationEnded.decode(data).end)).toEqual([
    InvitationEnd.ACCEPTED,
    InvitationEnd.DECLINED,
    InvitationEnd.WITHDRAWN,
  ]);
});

test("a block hides public rooms both ways, and only the host's keeps a player out", async () => {
  const { players, code, act } = await gather(platform, 2, { isPublic: true });
  const [host, guest] = players;
  const [blocked, blocker, unwelcome, other] = await newPlayers(platform, 4);
  await Promise.all([block(guest, blocked), block(blocker, guest), block(host, unwelcome)]);
  const sees = async ({ client }) =>
    (await client.call(Lobby, "listRooms", {})).publicRooms.some((room) => room.code === code);
  expect(await Promise.all([blocked, blocker, unwelcome, other].map(sees))).toEqual([false, false, false, true]);
  const join = ({ client }) => client.call(Lobby, "joinRoom", { code });
  expect(await outcomes([blocked, unwelcome].map(join))).toEqual(["ok", "room_not_found"]);
  await block(host, guest);
  expect(await outcomes([join(guest)])).toEqual(["ok"]);
  await act(host, "configureRoom", { isPublic: false });
});

test("a blocked player's words reach everyone else, in a room and a match, and no signature is unmasked", async () => {
  const { players, act, watch, start } = await gather(platform, 3);
  const [ada, ben, cy] = players;
  const [elsewhere] = await newPlayers(platform, 1);
  const matchId = await start();
  const say = ({ client }, ...words) => client.call(Toy, "sendChat", { matchId, action: line(...words) });
  const inRoom = watch(ada, "getChat");
  const [adas, bens, cys] = players.map(({ client }) => follow(client, Toy, "getChat", { matchId }));
  await act(ben, "sendChat", { action: line("room", "before") });
  await say(ben, "square", "before");
  await expect.poll(() => [heard(inRoom.latest()), heard(adas.latest())]).toEqual([["before"], ["before", "", ""]]);

  await Promise.all([block(ada, ben), block(cy, elsewhere)]);
  await expect.poll(() => [heard(inRoom.latest()), heard(adas.latest())]).toEqual([["-"], ["-", "", ""]]);
  await say(ben, "square", "insult");
  await say(cy, "square", "hello");
  await say(ben, "tavern", "insult", "Fox");
  await say(cy, "tavern", "hoot", "Owl");
  await say(ada, "tavern", "mine", "Owl");
  await expect.poll(() => heard(adas.latest())).toEqual(["- - hello", "- - mine", ""]);
  const all = ["before insult hello", "insult hoot mine"];
  await expect.poll(() => [heard(bens.latest()), heard(cys.latest())]).toEqual([[...all, ""], all]);
  const cursor = { channel: "square", beforeLineId: adas.latest().chat.channels[0].latest.lines[2].lineId };
  const { page } = await ada.client.call(Toy, "getChatHistory", { matchId, cursor });
  expect(page.lines).toMatchObject([{ withheld: true }, { withheld: true }]);
  expect(JSON.stringify([adas.views, page])).not.toContain("insult");

  await block(ada, ben, false);
  await expect.poll(() => heard(adas.latest())).toEqual([...all, ""]);
});

test("a block shows at once even if its target has written nothing, so its timing unmasks nobody", async () => {
  const { players, start } = await gather(platform, 3);
  const [ada, ben, cy] = players;
  const matchId = await start();
  await cy.client.call(Toy, "sendChat", { matchId, action: line("tavern", "hoot", "Owl") });
  const adas = follow(ada.client, Toy, "getChat", { matchId });
  const tavern = () => heard(adas.latest())?.[1];
  await expect.poll(tavern).toBe("hoot");
  await block(ada, ben);
  await expect.poll(tavern).toBe("-");
  await block(ada, ben, false);
  await expect.poll(tavern).toBe("hoot");
});

test("the last place among friends or blocks goes to one of several, and requests have a limit too", async () => {
  const [ada, ...others] = await newPlayers(platform, 4);
  const codes = await Promise.all(others.map((other) => ask(other, "getFriendCode")));
  await ask(ada, "getFriends");
  // At 60 changes a minute, filling the lists by hand would take twelve.
  const [{ tablename }] = await query(
    platform,
    "select * from pg_tables where schemaname = 'lobby' and tablename ~ '(?<!chat_)ties'",
  );
  const fill = `insert into lobby.${tablename} select $1, $2 || n, $2, 'filler', 0 from generate_series(1, $3) n`;
  await query(platform, fill, ada.playerId, "asked", 199);
  await query(platform, fill, ada.playerId, "blocked", 499);

  const asked = await outcomes(codes.map(({ code }) => ask(ada, "addFriend", { code })));
  expect(asked.toSorted()).toEqual(["ok", "too_many_friends", "too_many_friends"]);
  expect(await outcomes([ask(ada, "addFriend", codes[asked.indexOf("ok")])])).toEqual(["ok"]);
  const blocked = await outcomes(others.map((other) => block(ada, other)));
  expect(blocked.toSorted()).toEqual(["ok", "too_many_blocks", "too_many_blocks"]);
  await block(ada, others[blocked.indexOf("ok")], false);
  await block(ada, others[blocked.indexOf("too_many_blocks")]);

  const [star, fan] = await newPlayers(platform, 2);
  await query(platform, fill, star.playerId, "asker", 1000);
  const [stars, fans] = await Promise.all([star, fan].map((player) => ask(player, "getFriendCode")));
  expect(await outcomes([ask(fan, "addFriend", stars)])).toEqual(["too_many_askers"]);
  await ask(star, "addFriend", fans);
  expect(await ask(fan, "addFriend", stars)).toMatchObject({ areFriends: true });
  await query(platform, `delete from lobby.${tablename} where relation_id = 'filler'`);
});

test("a flood of changes, or of guessed codes, is cut short", async () => {
  const [ada, ben] = await newPlayers(platform, 2);
  const blocks = await outcomes(Array.from({ length: 61 }, (_, at) => block(ada, { playerId: `player-${at}` })));
  expect(blocks.filter((outcome) => outcome !== "ok")).toEqual(["rate_limited"]);
  const guesses = await outcomes(Array.from({ length: 21 }, () => ask(ben, "findFriendCode", { code: "BBBBBBBB" })));
  expect(guesses.filter((outcome) => outcome !== "friend_code_not_found")).toEqual(["rate_limited"]);
  await expectVerified(platform);
});

test("at a school, rooms are private and only friends are heard; with friends off too, nobody is", async () => {
  await restartWith({ ORRERY_PUBLIC_ROOMS: "off", ORRERY_STRANGER_CHAT: "off" });
  const { players, act, roomId, start } = await gather(platform, 3);
  const [ada, ben, cy] = players;
  const goingPublic = [
    ada.client.call(Lobby, "openRoom", { game: "toy", isPublic: true }),
    act(ada, "configureRoom", { isPublic: true }),
  ];
  expect(await outcomes(goingPublic)).toEqual(["public_rooms_off", "public_rooms_off"]);
  await Promise.all([befriend(ada, ben), befriend(ben, cy)]);
  const matchId = await start();
  for (const [at, { client }] of players.entries()) {
    await client.call(Toy, "sendChat", { matchId, action: line("square", `named${at}`) });
    await client.call(Toy, "sendChat", { matchId, action: line("tavern", `signed${at}`, "Fox") });
  }
  const hears = async ({ client }) => heard(await client.call(Toy, "getChat", { matchId }));
  await expect.poll(() => hears(ada)).toEqual(["named0 named1 -", "signed0 - -", ""]);
  await expect.poll(() => hears(ben)).toEqual(["named0 named1 named2", "signed0 signed1 signed2", ""]);

  await restartWith({ ORRERY_FRIENDS: "false", ORRERY_STRANGER_CHAT: "off" });
  const back = { ...ada, client: connect(platform.gatewayUrls[0], ada.token) };
  expect(await hears(back)).toEqual(["named0 - -", "signed0 - -", ""]);
  expect((await act(back, "getChat")).chat.channels).toMatchObject([{ canPost: false, reach: ChatReach.NOBODY }]);
  const refused = [
    act(back, "sendChat", { action: line("room", "psst") }),
    ask(back, "inviteFriend", { playerId: ben.playerId, roomId }),
    ask(back, "addFriend", { playerId: cy.playerId }),
    ask(back, "getFriendCode"),
  ];
  expect(await outcomes(refused)).toEqual(["channel_closed", ...Array(3).fill("friends_off")]);
  await block(back, cy);
  expect(await ask(back, "getFriends")).toMatchObject({
    switches: { friends: false },
    friends: [],
    blockedIds: [cy.playerId],
  });
});
