import { scryptSync } from "node:crypto";
import { query } from "@orrery/local";
import { ReplicaClient } from "@orrery/protocol/grpc";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { newCommandId } from "@orrery/sdk";
import { startPlatform } from "@orrery/testkit/platform";
import { connect, follow, newPlayer, post } from "@orrery/testkit/players";
import { afterAll, expect, test } from "vitest";

const platform = await startPlatform({ replicas: 2, services: ["identity"] });
afterAll(() => platform.stop());
const [url, otherUrl] = platform.gatewayUrls;

const password = "correct horse";
const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const signIn = (username, typed = password) =>
  connect(otherUrl).call(Identity, "signIn", { username, password: typed, device: "Tablet" });
const statusWith = async (token) =>
  (await post(url, "orrery.identity.v1.IdentityService/GetProfile", {}, { authorization: `Bearer ${token}` })).status;

async function member(username) {
  const player = await newPlayer(url);
  await player.client.call(Identity, "addPassword", { username, password });
  return player;
}

test("a guest adds a password, signs in elsewhere as a phone types it, and revokes that session", async () => {
  const { playerId, client, token } = await member("zoë");
  const tablet = await signIn("Zoe\u0308 ");
  expect(tablet.playerId).toBe(playerId);
  const { sessions } = await client.call(Identity, "listSessions", {});
  expect(sessions).toMatchObject([{ device: "Tablet", current: false }, { current: true }]);

  const [{ sessionId }] = sessions;
  await refused((await newPlayer(url)).client.call(Identity, "revokeSession", { sessionId }), "session_not_found");
  await client.call(Identity, "revokeSession", { sessionId });
  expect([await statusWith(tablet.token), await statusWith(token)]).toEqual([401, 200]);
});

test("a hash of 0.1.0 signs in, on two replicas at once, and is then as strong as a new one", async () => {
  const { playerId } = await member("elder");
  const sql = (text, ...values) => query(platform.servers.databaseUrl, `${text} where id = $1`, [playerId, ...values]);
  const stored = async () => (await sql("select password_hash from identity.players"))[0].password_hash;
  const strong = /^scrypt\$131072\$[^$]+\$[^$]+\$8\$1$/;
  expect(await stored()).toMatch(strong);
  const key = scryptSync(password, "salt", 32, { cost: 32768, maxmem: 2 ** 26 }).toString("base64");
  const weak = `scrypt$32768$${btoa("salt")}$${key}`;
  await sql("update identity.players set password_hash = $2", weak);

  await refused(signIn("elder", "wrong horse"), "wrong_credentials");
  expect(await stored()).toBe(weak);
  const signIns = platform.addresses("identity").map(async (address) => {
    const replica = new ReplicaClient(address, platform.clusterToken);
    return replica.call(Identity, "signIn", { username: "elder", password }).finally(() => replica.close());
  });
  expect(await Promise.all(signIns)).toMatchObject([{ playerId }, { playerId }]);
  expect(await stored()).toMatch(strong);
  expect(await signIn("elder")).toMatchObject({ playerId });
});

test("of two guests who take one username at once, one gets it", async () => {
  const outcomes = await Promise.allSettled([member("twin"), member("TWIN")]);
  expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(["username_taken", undefined]);
});

test("adding and changing a password can be retried, and a change ends the other sessions", async () => {
  const { client, token } = await newPlayer(url);
  const add = (commandId) => client.call(Identity, "addPassword", { username: "retry", password }, { commandId });
  await Promise.all([add("add"), add("add")]);
  await refused(add("again"), "already_has_password");

  const tablet = await signIn("retry");
  const request = { currentPassword: password, newPassword: "battery staple" };
  for (const _ of [1, 2]) await client.call(Identity, "changePassword", request, { commandId: "change" });
  expect([await statusWith(tablet.token), await statusWith(token)]).toEqual([401, 200]);
  await refused(signIn("retry"), "wrong_credentials");
  await signIn("retry", "battery staple");
});

test("guessing passwords is cut short, whether or not the username exists", async () => {
  await member("target");
  for (const username of ["target", "nobody"]) {
    const guesses = await Promise.allSettled(
      Array.from({ length: 12 }, (_, guess) => signIn(username, `guess ${guess}`)),
    );
    const codes = guesses.map(({ reason }) => reason.code).sort();
    expect(codes).toEqual([...Array(2).fill("rate_limited"), ...Array(10).fill("wrong_credentials")]);
  }
});

test("a new guest's retry gets the same token, unless its command id could be guessed", async () => {
  const create = (gatewayUrl, commandId, displayName = "Ann") =>
    connect(gatewayUrl).call(Identity, "createGuest", { displayName }, { commandId });
  const commandId = newCommandId();
  const [first, second] = await Promise.all([create(url, commandId), create(otherUrl, commandId)]);
  expect(second).toEqual(first);
  await refused(create(url, commandId, "Eve"), "command_id_reused");
  for (const guessable of ["1", "0".repeat(32)]) {
    expect((await create(url, guessable)).playerId).not.toBe((await create(url, guessable)).playerId);
  }
});

test("a class of forty behind one address all get in", async () => {
  const pupils = await Promise.all(Array.from({ length: 40 }, (_, number) => newPlayer(url, `Pupil ${number}`)));
  const names = await Promise.all(pupils.map(({ playerId }) => pupils[0].client.names.get(playerId)));
  expect(names.map(({ displayName }) => displayName)).toEqual(pupils.map((_, number) => `Pupil ${number}`));
});

test.each(["李小龍", "👩‍👩‍👧 ok", "مريم", "<img src=x>", "=cmd()", "Robert'); drop"])(
  "the name %s is kept as typed",
  async (name) => {
    const { client, playerId } = await newPlayer(url, name);
    expect((await client.names.get(playerId)).displayName).toBe(name);
  },
);

test.each([
  ["  ", "blank"],
  ["a\0b", "NUL"],
  ["a\u202eb", "control character"],
  ["x".repeat(33), "longer than 32"],
])("the name %j is refused with the reason", async (name, reason) => {
  await expect(newPlayer(url, name)).rejects.toThrow(reason);
});

test("settings merge and reach another device at once, and a refused change keeps nothing", async () => {
  const { client, token } = await newPlayer(url, "Ann");
  const profile = follow(connect(otherUrl, token), Identity, "getProfile", {});
  const update = (request) => client.call(Identity, "updateProfile", request);
  await update({ settings: { language: "fr", motion: "reduced" } });
  await refused(update({ displayName: "Eve", settings: { "bad name": "x" } }), "invalid_settings");
  await refused(update({ displayName: "Eve", avatar: "avatar-dragon" }), "avatar_not_owned");
  await update({ settings: { motion: "", stars: "classic" } });
  await expect.poll(() => profile.latest()?.settings).toEqual({ language: "fr", stars: "classic" });
  expect(profile.latest().displayName).toBe("Ann");
});

test("a banned player cannot sign in until the ban is lifted", async () => {
  const { token } = await member("rogue");
  await platform.orrery("ban", "rogue");
  expect(await statusWith(token)).toBe(401);
  await refused(signIn("rogue"), "banned");
  await platform.orrery("unban", "rogue");
  expect(await statusWith((await signIn("rogue")).token)).toBe(200);
});

test("a role reaches an open socket, and taking it away ends the views that needed it", async () => {
  const { client, playerId, token } = await member("warden");
  const guest = await newPlayer(url, "Gus");
  const find = () => client.call(Identity, "findPlayer", { player: guest.playerId });
  expect((await platform.orrery("grant", guest.playerId, "operator")).stderr).toMatch(/add a password/);
  await platform.orrery("grant", "warden", "publisher");
  const headers = { authorization: `Bearer ${token}` };
  expect((await post(url, "orrery.identity.v1.IdentityService/FindPlayer", { player: "warden" }, headers)).status).toBe(
    403,
  );
  expect((await post(url, "orrery.identity.v1.IdentityService/FindPlayer", { player: "warden" })).status).toBe(401);

  await platform.orrery("grant", "warden", "operator");
  await expect.poll(() => find().catch(() => undefined)).toMatchObject({ account: { displayName: "Gus", roles: [] } });
  const { players } = JSON.parse((await platform.orrery("roles", "--json")).stdout);
  expect(players).toEqual([{ playerId, username: "warden", roles: ["operator", "publisher"] }]);
  const [seen, ended] = [Promise.withResolvers(), Promise.withResolvers()];
  client.watch(Identity, "findPlayer", { player: "warden" }, { onView: seen.resolve, onRefusal: ended.resolve });
  await seen.promise;

  await platform.orrery("revoke", "warden", "operator");
  expect(await ended.promise).toMatchObject({ code: "forbidden" });
  await refused(find(), "forbidden");
});

test("the database holds no token or password, and a name only in the table of players", async () => {
  const { client, token } = await member("private");
  await client.call(Identity, "updateProfile", { displayName: "Zenobia" });
  const dump = await platform.servers.dump();
  const count = (text) =>
    [text, Buffer.from(text).toString("hex")].reduce((sum, form) => sum + dump.split(form).length - 1, 0);
  expect([token, password, "Zenobia"].map(count)).toEqual([0, 0, 1]);
});
