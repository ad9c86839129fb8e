import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { FriendsServiceDefinition as Friends } from "@orrery/protocol/lobby/v1/friends";
import { QueueServiceDefinition as Queue } from "@orrery/protocol/lobby/v1/queue";
import { Circle, RatingsServiceDefinition as Ratings } from "@orrery/protocol/lobby/v1/ratings";
import { RecordsServiceDefinition as Records } from "@orrery/protocol/lobby/v1/records";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import { startPlatform } from "@orrery/testkit/platform";
import { befriend, block, connect, follow, post } from "@orrery/testkit/players";
import { afterAll, expect, test } from "vitest";
import { holding } from "../data/holding.ts";
import { expectVerified, query } from "../faults/table.ts";
import { Lobby, newPlayers, outcomes, TOY, Toy, untilRegistered } from "./party.ts";

const platform = await startPlatform({
  replicas: { lobby: 2 },
  services: ["identity", "lobby"],
  extraServices: [TOY],
});
afterAll(() => platform.stop());
await untilRegistered(platform);

const [url] = platform.gatewayUrls;
const password = "correct horse";
const idsOf = (players) => players.map(({ playerId }) => playerId);
const ask = ({ client }, method, request = {}) => client.call(Queue, method, request);
const join = (player, friends = []) => ask(player, "joinQueue", { game: "toy", withPlayerIds: idsOf(friends) });
const isThere = async ({ playerId }) =>
  (await query(platform, "select from lobby.tickets where player_id = $1 and until_ms > $2", playerId, Date.now()))
    .length > 0;

const invitationsOf = async ({ client }) => (await client.call(Friends, "getFriends", {})).partyInvitations;

async function queue(player, friends?) {
  await join(player, friends);
  const seen = follow(player.client, Queue, "getTicket", {});
  await expect.poll(() => seen.latest()?.ticket).toBeDefined();
  return () => seen.latest().ticket;
}

/** The room that these tickets share, once its match has begun. */
async function tableOf(member, tickets) {
  await expect.poll(() => tickets.every((ticket) => ticket().room)).toBe(true);
  const { roomId } = tickets[0]().room;
  expect(tickets.map((ticket) => ticket().room.roomId)).toEqual(tickets.map(() => roomId));
  const read = async () => (await member.client.call(Lobby, "getRoom", { roomId })).room;
  await expect.poll(read).toMatchObject({ phase: Phase.PLAYING });
  const room = await read();
  async function win() {
    await member.client.call(Toy, "win", { matchId: room.match.matchId });
    await expect.poll(read).toMatchObject({ phase: Phase.WAITING });
  }
  return { ...room, read, win };
}

async function lasting({ client, playerId, token }) {
  await client.call(Identity, "addPassword", { username: `u${playerId.replace(/\W/g, "").slice(0, 12)}`, password });
  // An open socket hears of a new password only after some seconds.
  return { playerId, token, client: connect(url, token) };
}

test("lasting accounts are rated, less for a repeat, on every board, through a rebuild and until erased", async () => {
  const players = await Promise.all((await newPlayers(platform, 3)).map(lasting));
  const [ada, ben, cy] = players;
  await befriend(ada, ben);
  const board = (circle) => ben.client.call(Ratings, "getRatings", { game: "toy", circle });
  const lastOf = async ({ client }) => (await client.call(Records, "listMatches", {})).matches[0];

  const adas = await queue(ada, [ben]);
  expect(adas()).toMatchObject({ withPlayerIds: [ben.playerId], awaitedIds: [ben.playerId] });
  expect((await ask(ben, "listParties")).parties).toEqual([{ game: "toy", withPlayerIds: [ada.playerId] }]);
  expect(
    await outcomes([
      join(cy, [ada]),
      join(
        ada,
        Array.from("12345678", (playerId) => ({ playerId })),
      ),
    ]),
  ).toEqual(["not_friends", "party_too_large"]);
  const invitation = { fromPlayerId: ada.playerId, game: "toy", partyIds: idsOf([ada, ben]).sort() };
  await expect.poll(() => invitationsOf(ben)).toMatchObject([invitation]);
  const bens = await queue(ben, [ada]);
  await expect.poll(() => Promise.all([ada, ben].map(invitationsOf))).toEqual([[], []]);
  await expect.poll(adas).toMatchObject({ awaitedIds: [] });
  const first = await tableOf(ada, [adas, bens, await queue(cy)]);
  expect(first).toMatchObject({ hostId: "", found: { matchId: first.match.matchId, isRated: true } });
  expect(await outcomes([join(ada), ask(ada, "leaveQueue")])).toEqual(["still_playing", "match_found"]);
  await first.win();
  const { rating: won } = await lastOf(ada);
  expect(won).toMatchObject({ before: 1500, isProvisional: true });

  const second = await tableOf(ada, await Promise.all(players.map((player) => queue(player))));
  await expect(first.read()).rejects.toMatchObject({ code: "room_closed" });
  await cy.client.call(Lobby, "leaveRoom", { roomId: second.roomId });
  await expect.poll(async () => (await second.read()).match.seats.some(({ bot }) => bot)).toBe(true);
  await second.win();
  const [again, left] = [(await lastOf(ada)).rating, (await lastOf(cy)).rating];
  expect(again.after - again.before).toBeLessThan(won.after - won.before);
  expect(left.after).toBeLessThan(left.before);

  const boards = () => Promise.all([Circle.UNSPECIFIED, Circle.AROUND_ME, Circle.FRIENDS].map(board));
  const before = await boards();
  expect(before.map(({ standings }) => standings.length)).toEqual([3, 3, 2]);
  expect(before[2]).toMatchObject({
    standings: [{ rank: 1, playerId: ada.playerId, rating: again.after, matches: 2, isProvisional: true }, { rank: 2 }],
    own: { playerId: ben.playerId },
  });
  expect((await platform.orrery("rebuild", "lobby")).code).toBe(0);
  expect(await boards()).toEqual(before);

  await queue(ada, [ben]);
  const { json } = await post(url, "export", {}, { authorization: `Bearer ${ada.token}` });
  expect(json.services.lobby).toMatchObject({
    ratings: [{ game: "toy", rating: again.after }],
    queue: [{ game: "toy" }],
  });
  await ada.client.call(Identity, "eraseAccount", { confirmed: true, password });
  await expect.poll(async () => JSON.stringify(await boards())).not.toContain(ada.playerId);
  await expect
    .poll(() => query(platform, "select from lobby.tickets where $1 = any (party_ids)", ada.playerId))
    .toEqual([]);
});

test("the blocked, the absent and those who left are passed over, and guests and bots rate nobody", async () => {
  const [ann, pest, sleeper, leaver, bob, cy] = await newPlayers(platform, 6);
  await block(ann, pest);
  const anns = await queue(ann);
  await queue(leaver);
  await ask(leaver, "leaveQueue");
  const { sinceMs } = (await queue(sleeper))();
  sleeper.client.close();
  await expect.poll(() => isThere(sleeper)).toBe(false);
  const pests = await queue(pest);
  const table = await tableOf(ann, [anns, await queue(bob), await queue(cy)]);
  expect(table.found.isRated).toBe(false);
  await table.win();
  expect((await ann.client.call(Records, "listMatches", {})).matches).toMatchObject([{ rating: undefined }]);

  expect(await outcomes([ask(leaver, "acceptBots")])).toEqual(["not_queued"]);
  await ask(pest, "acceptBots");
  const { members } = await tableOf(pest, [pests]);
  expect(members.map(({ bot }) => bot).sort()).toEqual([false, true, true]);

  const woken = { client: connect(url, sleeper.token) };
  expect((await queue(woken))()).toMatchObject({ sinceMs, room: undefined });
  await ask(woken, "leaveQueue");
});

test("a party with a blocked player in it is neither offered nor open to the one who blocked them", async () => {
  const [ann, bob, pest] = await newPlayers(platform, 3);
  await Promise.all([befriend(ann, bob), befriend(bob, pest), block(ann, pest)]);
  await queue(bob, [ann, pest]);
  const offers = await Promise.all([ann, pest].map((player) => ask(player, "listParties")));
  expect(offers.map(({ parties }) => parties.length)).toEqual([0, 1]);
  const invited = async () => (await Promise.all([ann, pest].map(invitationsOf))).map(({ length }) => length);
  await expect.poll(invited).toEqual([0, 1]);
  await ask(bob, "leaveQueue");
  await expect.poll(invited).toEqual([0, 0]);
  expect(await outcomes([join(ann, [bob, pest]), join(pest, [ann, bob])])).toEqual(["player_blocked", "ok"]);
  for (const player of [bob, pest]) await ask(player, "leaveQueue");
});

test("a replica that dies while it seats a crowd leaves everybody with one seat", async () => {
  const players = await newPlayers(platform, 24);
  await Promise.all(players.map((player) => join(player)));
  // Three were claimed long ago by a replica that died before it opened their room.
  const ids = idsOf(players);
  await query(platform, "update lobby.tickets set room_id = 'lost' where player_id = any ($1)", ids.slice(0, 3));
  const log = await holding(platform.servers.databaseUrl, "select from lobby.head for update");
  // Each has two pages open.
  const seen = [...players, ...players].map(({ client }) => follow(client, Queue, "getTicket", {}));
  await log.untilBlocking();
  await platform.kill("lobby", 0);
  await log.commit();

  await expect.poll(() => seen.every(({ latest }) => latest()?.ticket?.room)).toBe(true);
  const roomIds = seen.map(({ latest }) => latest().ticket.room.roomId);
  expect(roomIds.slice(24)).toEqual(roomIds.slice(0, 24));
  expect(new Set(roomIds).size).toBe(8);
  expect(roomIds).not.toContain("lost");
  for (const [at, { client }] of players.entries()) {
    const mine = async () => (await client.call(Lobby, "listRooms", {})).mine;
    await expect.poll(mine).toMatchObject([{ roomId: roomIds[at], players: 3, phase: Phase.PLAYING }]);
  }
  await platform.ready();
  await expectVerified(platform);
});
