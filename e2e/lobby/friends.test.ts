import { FriendsServiceDefinition as Friends } from "@orrery/protocol/lobby/v1/friends";
import { startPlatform } from "@orrery/testkit/platform";
import { befriend, block, follow } from "@orrery/testkit/players";
import { afterAll, expect, test } from "vitest";
import { gather, newPlayers, outcomes, TOY, Toy, untilRegistered } from "./party.ts";

const platform = await startPlatform({
  replicas: { lobby: 2 },
  services: ["identity", "lobby"],
  extraServices: [TOY],
});
afterAll(() => platform.stop());
await untilRegistered(platform);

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
