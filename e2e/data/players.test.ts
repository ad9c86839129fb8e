import { query } from "@orrery/local";
import { ReplicaClient } from "@orrery/protocol/grpc";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { PushServiceDefinition as Push } from "@orrery/protocol/identity/v1/push";
import { FriendsServiceDefinition as Friends } from "@orrery/protocol/lobby/v1/friends";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { startPlatform } from "@orrery/testkit/platform";
import { befriend, block, post } from "@orrery/testkit/players";
import { startPushService } from "@orrery/testkit/push-service";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Bot } from "../crowd/bot.ts";
import { fromEachGame } from "../harness/games.ts";
import { line, TOY } from "../lobby/party.ts";
import { placesHolding } from "./everywhere.ts";
import { type LeaveFootprint, matchIn, openRoom } from "./footprint.ts";
import { holding } from "./holding.ts";

const GAMES = await fromEachGame<LeaveFootprint>("footprint.ts", "leaveFootprint");
const pushService = await startPushService();
const { subscription } = pushService.newDevice();
const platform = await startPlatform({
  services: ["identity", "lobby", "wallet", ...Object.keys(GAMES)],
  extraServices: [TOY],
  env: { ...pushService.env, LOG_LEVEL: "debug", ORRERY_GUEST_DAYS: "30", ORRERY_CHAT_DAYS: "7" },
});
const [url] = platform.gatewayUrls;
const { databaseUrl } = platform.servers;
const bots = [];
afterAll(async () => {
  for (const { client } of bots) client.close();
  await platform.stop();
  await pushService.stop();
});

const password = "correct horse";
const sql = (text, ...values) => query(databaseUrl, text, values);
const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const bearer = ({ token }) => ({ authorization: `Bearer ${token}` });
const statusOf = async (player) =>
  (await post(url, "orrery.identity.v1.IdentityService/GetProfile", {}, bearer(player))).status;
const signIn = (username, typed) =>
  post(url, "orrery.identity.v1.IdentityService/SignIn", { username, password: typed });

async function join(displayName, username?, device = "") {
  const bot = new Bot([url], displayName);
  bots.push(bot);
  Object.assign(bot, await bot.ask(Identity, "createGuest", { displayName, device }));
  bot.client.setToken(bot.token);
  if (username) await bot.ask(Identity, "addPassword", { username, password });
  return bot;
}

const TYPED = {
  name: "Zéphyrine Quillon",
  username: "zquillon",
  device: "Lantern of Quillon",
  setting: "quillon's own note",
  inRoom: "meet me at the weathervane",
};
const FRIEND = { name: "Barnabas Oakum", inRoom: "bring the astrolabe" };
let zoe, friend, penPal, rival, friendCode, roomId, absentees;
const footprints = [];
const byGame = (part) => Object.fromEntries(footprints.map((footprint) => [footprint.game, footprint[part] ?? {}]));
const typedInGames = (part) => footprints.flatMap(({ typed }) => typed?.[part] ?? []);

// Early, so that the gateway's next check of its sockets comes while other tests run.
beforeAll(async () => {
  const [unused, onSocket, member, patient] = await Promise.all([
    join("Unused"),
    join("Busy"),
    join("Away", "away"),
    join("Patient"),
  ]);
  for (const { client } of [unused, member, patient]) client.close();
  await onSocket.ask(Identity, "getProfile");
  const ids = [unused, onSocket, member].map(({ playerId }) => playerId);
  await sql("update identity.players set seen_at = now() - interval '400 days' where id = any ($1)", ids);
  absentees = { unused, onSocket, member, patient, ids };
});

test("an export covers every service, and holds nobody else's words and no secret of a running match", async () => {
  [zoe, friend] = await Promise.all([join(TYPED.name, TYPED.username, TYPED.device), join(FRIEND.name)]);
  await zoe.ask(Identity, "updateProfile", { settings: { note: TYPED.setting } });
  await zoe.ask(Push, "subscribe", subscription);
  for (const [game, leave] of Object.entries(GAMES)) footprints.push({ game, ...(await leave(zoe, friend)) });
  // It waits for every reward to arrive.
  expect(await platform.orrery("verify")).toMatchObject({ code: 0 });
  const { balance } = await zoe.ask(Wallet, "getBalance");
  const { entries } = await zoe.ask(Wallet, "listEntries");

  const opened = await openRoom(zoe, { game: "toy" });
  ({ roomId } = opened);
  await friend.ask(Lobby, "joinRoom", { code: opened.code });
  await zoe.ask(Lobby, "sendChat", { roomId, action: line("room", TYPED.inRoom) });
  await friend.ask(Lobby, "sendChat", { roomId, action: line("room", FRIEND.inRoom) });
  await zoe.ask(Lobby, "startMatch", { roomId, force: true });
  await matchIn(roomId, zoe);
  [penPal, rival] = await Promise.all([join("Pen pal"), join("Rival")]);
  await befriend(penPal, zoe);
  await block(rival, zoe);
  await zoe.ask(Friends, "inviteFriend", { playerId: penPal.playerId, roomId });
  ({ code: friendCode } = await zoe.ask(Friends, "getFriendCode"));

  expect((await post(url, "export", {})).status).toBe(401);
  const { json } = await post(url, "export", {}, bearer(zoe));
  expect(json.services).toMatchObject({
    identity: {
      account: { displayName: TYPED.name, settings: { note: TYPED.setting } },
      notifications: [{ device: TYPED.device, pushService: pushService.env.ORRERY_PUSH_SERVICES }],
    },
    wallet: { account: { balance, entries: entries.map(() => ({})) } },
    lobby: {
      chat: { lines: [{ text: TYPED.inRoom }] },
      friends: { code: friendCode, friendIds: [penPal.playerId], invitations: [{ toPlayerId: penPal.playerId }] },
      rooms: expect.arrayContaining([expect.objectContaining({ id: roomId })]),
    },
    ...byGame("exported"),
  });
  const text = JSON.stringify(json);
  for (const other of [friend.playerId, rival.playerId, ...Object.values(FRIEND)]) expect(text).not.toContain(other);
  for (const secret of Object.values(subscription)) expect(text).not.toContain(secret);
  expect(text).not.toMatch(/"(seed|dealt|seats|password\w*|token\w*)"/i);
  // Who wrote under a pseudonym is a secret, even from the player who reported the line.
  const { stdout } = await platform.orrery("export", friend.playerId);
  expect(JSON.parse(stdout).services).toMatchObject(byGame("exportedToFriend"));
  for (const typed of typedInGames("texts")) expect(stdout).not.toContain(typed);
  // An operator's export is on record, and a player's own is not.
  expect(
    await sql("select method, o.facts from identity.operator_actions join identity.operator_outcomes o using (key)"),
  ).toEqual([{ method: "BeginExport", facts: { player_id: friend.playerId } }]);
});

test("after an erasure, what the player typed is nowhere, others see a neutral name, and the books agree", async () => {
  const typed = [...Object.values(TYPED), ...typedInGames("texts")];
  const boards = footprints.flatMap(({ leaderboard }) => leaderboard ?? []);
  const ranked = () => Promise.all(boards.map(async (read) => JSON.stringify(await read()).includes(zoe.playerId)));
  expect(await ranked()).not.toContain(false);
  const tables = ["identity.players", "identity.sessions", "lobby.chat_lines", ...typedInGames("tables")];
  expect(await placesHolding(platform, typed)).toEqual(tables.toSorted());
  expect(await placesHolding(platform, Object.values(subscription))).toEqual(["identity.push_subscriptions"]);
  await refused(zoe.ask(Identity, "eraseAccount", { password }), "invalid_confirmation");
  await refused(zoe.ask(Identity, "eraseAccount", { confirmed: true }), "wrong_credentials");
  using chat = friend.follow(Lobby, "getChat", { roomId });
  await chat.until(() => true);

  await zoe.ask(Identity, "eraseAccount", { confirmed: true, password });
  // Holds back the second announcement for the last test, however long those between take.
  await sql("update identity.erased_players set at = now() + interval '1 day' where id = $1", zoe.playerId);
  expect(await statusOf(zoe)).toBe(401);
  await chat.until((view) => view.chat.channels[0].latest.lines.map(({ text }) => text).join() === FRIEND.inRoom);
  expect(await platform.orrery("verify")).toMatchObject({ code: 0 });
  expect(await placesHolding(platform, typed)).toEqual(typedInGames("keptDuringMatch"));
  expect(await ranked()).not.toContain(true);
  const { room } = await friend.ask(Lobby, "getRoom", { roomId });
  expect(room.hostId).toBe(friend.playerId);
  expect(await penPal.ask(Friends, "getFriends")).toMatchObject({ friends: [], invitations: [] });
  expect(await rival.ask(Friends, "getFriends")).toMatchObject({ blockedIds: [] });
  expect(await placesHolding(platform, [friendCode, ...Object.values(subscription)])).toEqual([]);
  await expect.poll(() => sql("select from lobby.chat_ties union all select from toy.chat_ties")).toEqual([]);
  expect(room.members.map(({ playerId }) => playerId)).not.toContain(zoe.playerId);
  expect(await friend.client.names.get(zoe.playerId)).toMatchObject({ displayName: "Former player", erased: true });
});

test("an operator erases a player only with --yes, and resets a password, which ends every session", async () => {
  const [guest, member] = await Promise.all([join("Passing"), join("Forgetful", "forgetful")]);
  const [unconfirmed, noPassword] = await Promise.all([
    platform.orrery("erase", guest.playerId),
    platform.orrery("reset-password", guest.playerId),
  ]);
  expect(unconfirmed).toMatchObject({ code: 1, stderr: expect.stringContaining("Passing") });
  expect(noPassword.stderr).toContain("no password");
  expect(await statusOf(guest)).toBe(200);

  const [{ stdout }] = await Promise.all([
    platform.orrery("reset-password", "Forgetful", "--json"),
    platform.orrery("erase", guest.playerId, "--yes"),
  ]);
  const reset = JSON.parse(stdout);
  expect(await statusOf(guest)).toBe(401);
  expect(await statusOf(member)).toBe(401);
  expect((await signIn("forgetful", password)).status).toBe(401);
  expect((await signIn("forgetful", reset.password)).json.playerId).toBe(member.playerId);
});

test("a sign-in with the old password loses a race against its change", async () => {
  const { playerId } = await join("Racer", "racer");
  const change = await holding(
    databaseUrl,
    "update identity.players set password_hash = 'changed' where id = $1",
    playerId,
  );
  const signingIn = signIn("racer", password);
  await change.untilBlocking();
  await change.commit();
  expect((await signingIn).json.code).toBe("wrong_credentials");
});

test("unused guests, old chat and an erased player's last words go, and a ban survives a crash", async () => {
  const { unused, onSocket, member, patient, ids } = absentees;
  const rogue = await join("Rogue");
  const recentlySeen = () =>
    sql("select id from identity.players where id = any ($1) and seen_at > current_date - 1", ids);
  await expect.poll(recentlySeen).toEqual([{ id: onSocket.playerId }]);
  // Orrery ran for the last 10 days, and for 20 a year ago. One guest left before those, and one after.
  await sql(
    "insert into identity.days_open select now() - n * interval '1 day' from generate_series(1, 385) n where n not between 11 and 365",
  );
  await sql("update identity.players set seen_at = now() - interval '300 days' where id = $1", patient.playerId);

  await friend.ask(Lobby, "sendChat", { roomId, action: line("room", "fresh") });
  await sql("update lobby.chat_lines set at_ms = at_ms - 8 * 86400000::bigint where text = $1", FRIEND.inRoom);
  // As if from a socket that had not yet been closed.
  await sql(
    "insert into lobby.chat_lines values ('late', $1, 'room', 0, $2, null, 'late', $3)",
    roomId,
    zoe.playerId,
    Date.now(),
  );
  await sql("update identity.erased_players set at = now() - interval '1 minute'");

  const sessions = await holding(
    databaseUrl,
    "select from identity.sessions where player_id = $1 for update",
    rogue.playerId,
  );
  const identity = new ReplicaClient(platform.addresses("identity")[0], platform.clusterToken);
  const banning = identity
    .call(Identity, "banPlayer", { player: rogue.playerId }, { commandId: "ban" })
    .catch(() => identity.close());
  await sessions.untilBlocking();
  await Promise.all([platform.kill("identity"), platform.kill("lobby"), banning]);
  // Or the dead replica's statement would go through once the lock is gone.
  for (const { pid } of await sessions.untilBlocking()) await sql("select pg_terminate_backend($1, 10000)", pid);
  await sessions.commit();
  await platform.ready();

  await expect.poll(() => statusOf(rogue)).toBe(401);
  await expect.poll(() => sql("select text from lobby.chat_lines")).toEqual([{ text: "fresh" }]);
  await expect.poll(() => sql("select from identity.erased_players where id = $1", unused.playerId)).toHaveLength(1);
  expect(await Promise.all([unused, onSocket, member, patient].map(statusOf))).toEqual([401, 200, 200, 200]);
});
