import { ConsoleServiceDefinition as Console } from "@orrery/protocol/console/v1/console";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { RebuildState } from "@orrery/protocol/platform/v1/admin";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { OrreryClient } from "@orrery/sdk";
import { startPlatform } from "@orrery/testkit/platform";
import { connect, follow, newPlayer } from "@orrery/testkit/players";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { query } from "../faults/table.ts";
import { gather, line, outcomes, Toy } from "../lobby/party.ts";
import { parkRewards, roomWithReport, WITH_CONSOLE } from "./set-up.ts";

const platform = await startPlatform({ ...WITH_CONSOLE, replicas: { wallet: 2 } });
const [url] = platform.gatewayUrls;
const client = new OrreryClient({ url });
const password = "seven wandering stars";
let operatorId: string;

const ask = (method, request = {}, options?) => client.call(Console, method, request, options);
const healthOf = async (service) => (await ask("getHealth")).services.find(({ name }) => name === service);
const logged = async (request = {}) =>
  (await ask("listActions", request)).actions.map(({ action, ...rest }) => ({ ...action, ...rest }));

beforeAll(async () => {
  const { playerId, token } = await client.call(Identity, "createGuest", { displayName: "Olga" });
  operatorId = playerId;
  client.setToken(token);
  await client.call(Identity, "addPassword", { username: "olga", password });
  await platform.orrery("grant", "olga", "operator");
  await vi.waitFor(() => ask("getHealth"), { timeout: 30_000, interval: 200 });
});
afterAll(async () => {
  client.close();
  await platform.stop();
});

test("every method refuses a player and a visitor", async () => {
  const methods = Object.keys(Console.methods);
  const answersTo = async (caller) => new Set(await outcomes(methods.map((name) => caller.call(Console, name, {}))));
  expect(await answersTo((await newPlayer(url)).client)).toEqual(new Set(["forbidden"]));
  expect(await answersTo(connect(url))).toEqual(new Set(["unauthenticated"]));
});

test("a player is found by id, username or part of a name, whatever its case and accents", async () => {
  const { playerId, client: own } = await newPlayer(url, "Zoé 100% d’Été");
  await own.call(Identity, "addPassword", { username: "Comet", password });
  const found = async (text) => (await ask("searchPlayers", { text })).players.map((player) => player.playerId);
  for (const text of [playerId, " comet ", "ZOE", "été", "%"]) expect(await found(text), text).toEqual([playerId]);
  expect(await found("_")).toEqual([]);
});

test("a correction is made once, never goes below zero, and keeps its reason out of the logs", async () => {
  const { playerId, client: own } = await newPlayer(url);
  const correct = (coins, reason, options?) => ask("correctBalance", { playerId, coins, reason }, options);
  const repeats = [1, 2, 3].map(() => correct(100, "Lost in the flood", { commandId: "same" }));
  expect(await Promise.all(repeats)).toEqual(Array(3).fill({ balance: 100 }));
  const stranger = ask("correctBalance", { playerId: "nobody", coins: 1, reason: "Typo" });
  expect(await outcomes([correct(-101, "Too much"), correct(0, "Nothing"), correct(5, " "), stranger])).toEqual([
    "not_enough_coins",
    "invalid_amount",
    "invalid_reason",
    "player_not_found",
  ]);
  await correct(-40, "Paid too well");

  expect(await own.call(Wallet, "getBalance", {})).toEqual({ balance: 60 });
  const { entries, reasons } = await ask("getLedger", { playerId });
  expect(entries.map(({ cause, balanceAfter }) => [reasons[cause], balanceAfter])).toEqual([
    ["Paid too well", 60],
    ["Lost in the flood", 100],
  ]);
  const actions = await logged({ playerId });
  expect(actions.map(({ facts, outcome, reason }) => [facts.coins, outcome, reason]).sort()).toEqual([
    ["-101", "not_enough_coins", "Too much"],
    ["-40", "ok", "Paid too well"],
    ["0", "invalid_amount", "Nothing"],
    ["100", "ok", "Lost in the flood"],
  ]);
  expect(actions[0]).toMatchObject({ operatorId, method: "CorrectBalance", service: "wallet" });
  expect(await query(platform, "select from wallet.events where position('flood'::bytea in data) > 0")).toEqual([]);
  expect(await query(platform, "select from wallet.operator_actions a where a::text ~ 'flood'")).toEqual([]);
});

test("bans from the console and the command line are in one log, which cannot be changed", async () => {
  const { playerId, client: own } = await newPlayer(url);
  await own.call(Identity, "addPassword", { username: "mallory", password });
  await ask("setBan", { playerId, banned: true, reason: "Cheating" });
  expect((await ask("getPlayer", { playerId })).player.banned).toBe(true);
  await platform.orrery("unban", "mallory");
  expect((await ask("getPlayer", { playerId })).player.banned).toBe(false);
  expect(await outcomes([ask("setBan", { playerId: operatorId, banned: true })])).toEqual(["own_account"]);

  const actions = await logged({ playerId });
  expect(actions).toMatchObject([
    { method: "UnbanPlayer", operatorId: "", outcome: "ok" },
    { method: "BanPlayer", operatorId, outcome: "ok", reason: "Cheating" },
  ]);
  expect(JSON.stringify(actions)).not.toContain("mallory");
  expect((await logged()).at(-1)).toMatchObject({
    method: "SetRole",
    facts: { player_id: operatorId, granted: "true" },
  });
  await expect(query(platform, "delete from identity.operator_actions")).rejects.toThrow("append-only");
});

test("a password is reset and an account erased, once under retry, and the reasons that named it go", async () => {
  const { playerId, client: own } = await newPlayer(url);
  expect(await outcomes([ask("resetPassword", { playerId })])).toEqual(["no_password"]);
  await own.call(Identity, "addPassword", { username: "quentin", password });
  const reset = () => ask("resetPassword", { playerId }, { commandId: "reset" });
  const given = await reset();
  expect(await reset()).toEqual(given);
  const signIn = (typed) => connect(url).call(Identity, "signIn", { username: "quentin", password: typed });
  expect(await outcomes([signIn(password), signIn(given.password)])).toEqual(["wrong_credentials", "ok"]);

  await ask("correctBalance", { playerId, coins: 5, reason: "Quentin asked nicely" });
  const erase = (id = playerId) => ask("erasePlayer", { playerId: id }, { commandId: `erase-${id}` });
  await erase();
  expect(await outcomes([erase(), erase(operatorId), erase("olga"), ask("getPlayer", { playerId })])).toEqual([
    "ok",
    "own_account",
    "player_not_found",
    "player_not_found",
  ]);
  // Had the first try died after its work, the repeat's outcome would be the only one on record.
  expect(await query(platform, "select from identity.operator_outcomes where outcome = 'player_not_found'")).toEqual(
    [],
  );
  await expect.poll(() => query(platform, "select from console.reasons where text ~ 'Quentin'")).toEqual([]);
  const actions = await logged({ playerId });
  expect(actions.map(({ method }) => method)).toEqual(["ErasePlayer", "CorrectBalance", "ResetPassword"]);
  expect(JSON.stringify(actions)).not.toContain(given.password);
});

test("a report is dismissed, and its players' match is found and read, which is recorded", async () => {
  const { host, lineId, start } = await roomWithReport(platform, "something rude");
  expect(await ask("listReports")).toMatchObject({
    reports: [{ service: "lobby", line: { text: "something rude", authorId: host.playerId } }],
    missing: [],
  });
  await ask("dismissReport", { service: "lobby", lineId });
  expect((await ask("listReports")).reports).toEqual([]);

  const stream = `toy.match.${await start()}`;
  const matchesOf = async (text) => (await ask("findStreams", { text, kinds: ["match"] })).streams;
  expect(await matchesOf(host.playerId)).toMatchObject([
    { stream, match: { playerIds: [host.playerId, expect.any(String)] } },
  ]);
  expect(await matchesOf(operatorId)).toEqual([]);
  const { events } = await ask("readStream", { stream });
  expect(events[0]).toMatchObject({ version: 1, json: expect.stringContaining(host.playerId) });
  expect((await ask("readStream", { stream, afterVersion: 1 })).events).toEqual(events.slice(1));
  const actions = await logged();
  expect(actions[0]).toMatchObject({ method: "Replay", operatorId, facts: { stream } });
  expect(actions.filter(({ method }) => method === "DismissReport")).toMatchObject([{ facts: { line_id: lineId } }]);
  expect(await outcomes([ask("readStream", { stream: "toy.match.none" })])).toEqual(["stream_not_found"]);
});

test("a reported line is seen among its neighbours, and removed for everyone; a running match's are on record", async () => {
  const { host, players, act, watch, start } = await gather(platform, 2);
  const [texts, seen] = [[..."abcdefghijkl"], watch(players[1], "getChat")];
  const linesOf = ({ chat }, channel = 0) => chat.channels[channel].latest.lines;
  const report = ({ lineId }) => ({ action: { $case: "report", value: { lineId } } });
  for (const [at, text] of texts.entries()) await act(players[at % 2], "sendChat", { action: line("room", text) });
  const rude = linesOf(await act(host, "getChat"))[6];
  await act(players[1], "sendChat", { action: report(rude) });
  const matchId = await start();
  await host.client.call(Toy, "sendChat", { matchId, action: line("square", "elsewhere") });
  for (const player of players)
    await player.client.call(Toy, "sendChat", { matchId, action: line("tavern", "Boo", "Fox") });
  const [, signed] = linesOf(await host.client.call(Toy, "getChat", { matchId }), 1);
  await host.client.call(Toy, "sendChat", { matchId, action: report(signed) });
  await ask("setBan", { playerId: host.playerId, banned: true });

  const [inMatch, inRoom] = (await ask("listReports")).reports;
  expect(inRoom).toMatchObject({ isAuthorBanned: true, line: { isGone: false } });
  expect(inRoom.line.neighbours.map(({ text }) => text).join("")).toBe("cdefghijk");
  expect(inMatch).toMatchObject({ isAuthorBanned: false, line: { neighboursAreSecret: true, neighbours: [] } });
  expect(inMatch.line).toMatchObject({ text: "Boo", authorId: "", reporterIds: [], channel: "" });
  const { neighbours } = await ask("revealNeighbours", { service: "toy", lineId: signed.lineId });
  expect(neighbours).toMatchObject(players.map(({ playerId }) => ({ authorId: playerId, signature: "Fox" })));
  expect((await ask("revealNeighbours", { service: "toy", lineId: neighbours[0].lineId })).neighbours).toEqual([]);

  await ask("removeLine", { service: "lobby", lineId: rude.lineId });
  await expect.poll(() => linesOf(seen.latest()).map(({ text }) => text)).toEqual(texts.toSpliced(6, 1));
  expect((await ask("listReports")).reports[1].line).toMatchObject({ text: "g", isGone: true, neighbours: [] });
  expect((await logged()).slice(0, 2)).toMatchObject([
    { method: "RemoveLine", operatorId },
    { method: "RevealNeighbours" },
  ]);
});

test("parked events are shown and retried", async () => {
  const { playerId, client: own } = await newPlayer(url);
  await parkRewards(platform, playerId);
  expect((await healthOf("wallet")).status.parkedCount).toBe(2);
  expect(await ask("retryParked", { service: "wallet" })).toEqual({ succeeded: 1, stillParked: 1 });
  expect(await own.call(Wallet, "getBalance", {})).toEqual({ balance: 25 });
  expect((await healthOf("wallet")).status.parked).toMatchObject([{ reason: expect.stringContaining("invalid_kind") }]);
  expect((await logged())[0]).toMatchObject({ method: "RetryParked", facts: { succeeded: "1", still_parked: "1" } });
});

test("a rebuild mends a read model, and reports to whoever asks later", async () => {
  const { playerId } = await newPlayer(url);
  await ask("correctBalance", { playerId, coins: 7, reason: "A gift" });
  const coins = async () => (await ask("getLedger", { playerId })).entries[0].coins;
  await coins();
  const [{ tablename }] = await query(
    platform,
    "select * from pg_tables where schemaname = 'wallet' and tablename ~ 'entries'",
  );
  await query(platform, `update wallet.${tablename} set coins = 0`);
  expect(await coins()).toBe(0);

  await ask("startRebuild", { service: "wallet" });
  await expect.poll(async () => (await logged())[0]).toMatchObject({ method: "Rebuild", operatorId, outcome: "ok" });
  const { rebuild, events } = (await healthOf("wallet")).status;
  expect(rebuild).toMatchObject({ state: RebuildState.DONE, progress: { done: events, total: events } });
  expect(await coins()).toBe(7);
});

test("health shows a replica that is down, and the lag that an outage of the bus makes", async () => {
  await platform.stopService("wallet", 1);
  await platform.stopService("toy");
  await platform.servers.stopNats();
  await ask("setBan", { playerId: (await newPlayer(url)).playerId, banned: true });
  const wallet = await healthOf("wallet");
  expect(wallet.replicas.map(({ answers }) => answers).sort()).toEqual([false, true]);
  expect(wallet.consumerLags.identity).toBeGreaterThan(0);
  expect((await healthOf("identity")).status.relayLag).toBeGreaterThan(0);
  expect((await healthOf("toy")).status).toBeUndefined();
  expect((await ask("listActions")).missing).toEqual(["toy"]);

  await platform.servers.startNats();
  await expect
    .poll(() => healthOf("wallet"))
    .toMatchObject({
      consumerLags: { identity: 0 },
      status: { projectionLags: { ledger: 0 } },
    });
});

test("a revoked operator loses the console on the socket that is already open", async () => {
  const health = follow(client, Console, "getHealth", {});
  await expect.poll(health.latest).toBeDefined();
  await platform.orrery("revoke", "olga", "operator");
  await expect.poll(() => health.refusals).toEqual(["forbidden"]);
  expect(await outcomes([ask("listActions")])).toEqual(["forbidden"]);
});
