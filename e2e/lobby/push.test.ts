import { CourtServiceDefinition as Court, Settings } from "@orrery/protocol/court/v1/court";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { PushServiceDefinition as Push } from "@orrery/protocol/identity/v1/push";
import { FriendsServiceDefinition as Friends } from "@orrery/protocol/lobby/v1/friends";
import { QueueServiceDefinition as Queue } from "@orrery/protocol/lobby/v1/queue";
import { startPlatform } from "@orrery/testkit/platform";
import { befriend, follow } from "@orrery/testkit/players";
import { startPushService } from "@orrery/testkit/push-service";
import { afterAll, expect, test } from "vitest";
import { expectVerified, query } from "../faults/table.ts";
import { gather, Lobby, newPlayers, outcomes, untilRegistered } from "./party.ts";

const service = await startPushService();
const platform = await startPlatform({
  services: ["identity", "lobby"],
  extraServices: [{ name: "court", entry: new URL("../fixtures/court/main.ts", import.meta.url) }],
  replicas: { identity: 2 },
  env: service.env,
});
afterAll(() => platform.stop().finally(() => service.stop()));
await untilRegistered(platform);

async function subscribed({ client }, ...refusals) {
  const device = service.newDevice();
  device.refusals.push(...refusals);
  await client.call(Push, "subscribe", device.subscription);
  return device;
}
const told = ({ pushes }) => pushes.map(({ message }) => `${message.kind}${message.isOver ? " over" : ""}`);
const endpointOf = async ({ client }) => (await client.call(Push, "getPushState", {})).endpoint;
const turnOf = async ({ client }) => (await client.call(Lobby, "listRooms", {})).mine[0].turn;
const unsent = () => query(platform, "select tag from identity.notices where send_at_ms is not null");
const roomWith = (turnSeconds) =>
  gather(platform, 2, {
    game: "court",
    settings: Settings.encode(Settings.create({ turnSeconds, auction: false })).finish(),
  });

async function play({ client }, matchId, kind) {
  const { match } = await client.call(Court, "getMatch", { matchId });
  await client.call(Court, "play", { matchId, turn: match.turn, move: { kind } });
}

test("only a well-formed subscription to a listed service is stored, and for one session", async () => {
  const [ada, ben] = await newPlayers(platform, 2);
  const { subscription } = service.newDevice();
  const { endpoint } = subscription;
  const changes = [
    { endpoint: endpoint.replace("https", "http") },
    { endpoint: endpoint.replace("127.0.0.1", "localhost") },
    { endpoint: endpoint.replace("//", "//name@") },
    { endpoint: endpoint + "a".repeat(2048) },
    { p256dh: `B${"A".repeat(86)}` },
    { auth: "short" },
  ];
  const tries = changes.map((change) => ada.client.call(Push, "subscribe", { ...subscription, ...change }));
  expect(await outcomes(tries)).toEqual([
    ...Array(3).fill("unknown_push_service"),
    ...Array(3).fill("invalid_subscription"),
  ]);
  expect(await endpointOf(ada)).toBe("");

  for (const { client } of [ada, ben]) await client.call(Push, "subscribe", subscription);
  expect([await endpointOf(ada), await endpointOf(ben)]).toEqual(["", endpoint]);
  await ben.client.call(Push, "unsubscribe", {});
  expect(await endpointOf(ben)).toBe("");
});

test("a slow turn is told once, across a kill, and is replaced when it is over", async () => {
  const [slow, quick] = [await roomWith(3600), await roomWith(599)];
  const [ada, ben] = slow.players;
  const [adas, bens, hurried] = [await subscribed(ada), await subscribed(ben), await subscribed(quick.host)];
  const [matchId] = [await slow.start(), await quick.start()];
  await expect.poll(() => turnOf(ben)).toMatchObject({ playerIds: [ada.playerId] });
  await expect.poll(() => told(adas)).toEqual(["turn"]);
  const [first] = adas.pushes;
  expect(first.message).toMatchObject({ game: "court", matchId, expiresAtMs: (await turnOf(ada)).dueAtMs });
  expect(first.ttlSeconds).toBeLessThan(3600);
  expect(first.ttlSeconds).toBeGreaterThan(3000);

  await play(ada, matchId, "income");
  await platform.kill("identity");
  await platform.ready();
  await expect.poll(() => [told(adas), told(bens)]).toEqual([["turn", "turn over"], ["turn"]]);
  const { publicKey } = await ben.client.call(Push, "getPushState", {});
  expect(adas.pushes[1]).toMatchObject({ topic: first.topic, message: { tag: first.message.tag }, publicKey });
  expect([first.publicKey, bens.pushes[0].topic === first.topic]).toEqual([publicKey, false]);
  expect([await turnOf(quick.host), told(hurried)]).toEqual([undefined, []]);

  // Ben comes to the match, and Ada watches it.
  const elsewhere = await ben.client.call(Push, "attend", {});
  expect(elsewhere.openTags).toEqual([first.message.tag]);
  expect(await ben.client.call(Push, "attend", { matchId })).toEqual({ openTags: [] });
  await expect.poll(follow(ada.client, Push, "attend", { matchId }).latest).toEqual({ openTags: [] });
  await play(ben, matchId, "income");
  const seen = `select 1 from identity.notices where player_id = '${ada.playerId}' and turn = 3 and send_at_ms is null`;
  await expect.poll(() => query(platform, seen)).toHaveLength(1);
  await play(ada, matchId, "concede");
  await expect.poll(() => turnOf(ben)).toBeUndefined();
  await expect.poll(unsent).toEqual([]);
  expect([told(adas), told(bens)]).toEqual([["turn", "turn over"], ["turn"]]);
  await expectVerified(platform);
});

test("invitations and found matches reach live subscriptions, and no others", async () => {
  const { host, roomId, code } = await gather(platform, 1, { game: "court" });
  await host.client.call(Identity, "updateProfile", { displayName: "Ada" });
  const [busy, dead, moved, signedOut, queued, awaited] = await newPlayers(platform, 6);
  const invited = [busy, dead, moved, signedOut];
  const devices = [await subscribed(busy, 503), await subscribed(dead, 410), await subscribed(moved, 307)];
  devices.push(await subscribed(signedOut), await subscribed(queued));
  for (const friend of invited) await befriend(host, friend);
  await signedOut.client.call(Identity, "signOut", {});
  for (const { playerId } of invited) await host.client.call(Friends, "inviteFriend", { playerId, roomId });
  await queued.client.call(Queue, "joinQueue", { game: "court" });
  follow(queued.client, Queue, "getTicket", {});
  await queued.client.call(Queue, "acceptBots", {});
  const awaiteds = await subscribed(awaited);
  await befriend(host, awaited);
  await host.client.call(Queue, "joinQueue", { game: "court", withPlayerIds: [awaited.playerId] });

  await expect.poll(() => devices.map(told)).toEqual([["invitation"], [], [], [], ["found"]]);
  expect(devices[0].pushes[0].message).toMatchObject({ game: "court", code, fromName: "Ada" });
  await expect.poll(() => told(awaiteds)).toEqual(["party"]);
  const partyIds = [host.playerId, awaited.playerId].sort();
  expect(awaiteds.pushes[0].message).toMatchObject({ game: "court", partyIds, fromName: "Ada" });
  await expect.poll(() => endpointOf(dead)).toBe("");
  expect([devices[2].refusals, await unsent()]).toEqual([[], []]);
});
