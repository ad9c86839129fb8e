import { execFile } from "node:child_process";
import { hash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { CloseCode } from "@orrery/protocol";
import { GetBallotRequest, PlayRequest } from "@orrery/protocol/ballot/v1/ballot";
import { ReplicaClient } from "@orrery/protocol/grpc";
import { ConnectRequest, LinkServiceDefinition } from "@orrery/protocol/platform/v1/link";
import { follow, newPlayer, post } from "@orrery/testkit/players";
import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import {
  as,
  Ballot,
  knock,
  openTable,
  query,
  rawSocket,
  replicasOf,
  startBallotPlatform,
  vote,
  Wallet,
} from "./table.ts";

const platform = await startBallotPlatform({ env: { ORRERY_ORIGINS: "https://friend.example" } });
afterAll(() => platform.stop());
const [url, otherUrl] = platform.gatewayUrls;

const IDENTITY = "orrery.identity.v1.IdentityService";
const PLAY = "orrery.ballot.v1.BallotService/Play";
const GET_BALLOT = "orrery.ballot.v1.BallotService/GetBallot";
const GET_BALANCE = "orrery.wallet.v1.WalletService/GetBalance";
const encoded = (codec, fields) => codec.encode(codec.create(fields)).finish();
const bearer = ({ token }) => ({ authorization: `Bearer ${token}` });
const answersOf = ({ frames }) => frames.flatMap(({ answers }) => answers);
const updatesOf = ({ frames }) => frames.flatMap(({ views }) => views.map(({ update }) => update));

describe("over HTTP", () => {
  test("a guest is created, defaults are emitted, and a repeated key has one effect", async () => {
    const guest = await post(url, `${IDENTITY}/CreateGuest`, { displayName: "Ann" });
    expect(guest).toEqual({ status: 200, json: { token: expect.any(String), playerId: expect.any(String) } });
    expect(await post(otherUrl, GET_BALANCE, "", bearer(guest.json))).toEqual({ status: 200, json: { balance: 0 } });

    const { ballotId, players } = await openTable(platform, 1);
    const headers = { ...bearer(players[0]), "idempotency-key": "once" };
    for (const gatewayUrl of [url, otherUrl])
      expect((await post(gatewayUrl, PLAY, { ballotId, knock: true }, headers)).json).toEqual({ knocks: 1 });
    expect((await post(url, PLAY, { ballotId, vote: 1 }, headers)).status).toBe(422);
  });

  test("bad input gets one clear error, and changes nothing", async () => {
    const { ballotId, players, history } = await openTable(platform, 1);
    const cases = [
      ['{"ballotId":', 400, "invalid_request"],
      ["[]", 400, "invalid_request"],
      ["[".repeat(100_000), 400, "invalid_request"],
      [{ ballotId, vote: -1 }, 400, "invalid_request", "vote"],
      [{ ballotId, vote: 1.5 }, 400, "invalid_request", "vote"],
      [{ ballotId, vote: 2 ** 32 }, 400, "invalid_request", "vote"],
      [{ ballotId, knock: "false" }, 400, "invalid_request", "knock"],
      [{ ballotId, playerId: "someone" }, 400, "invalid_request", "playerId"],
      [{ ballotId, handOver: "a\0b" }, 400, "invalid_request", "NUL"],
      [{ ballotId: "x'; drop table events; --", knock: true }, 400, "invalid_id"],
      [{ ballotId, handOver: "x".repeat(300_000) }, 413, "too_large"],
      [{ ballotId, explode: true }, 500, "internal"],
    ];
    for (const [body, status, code, cause = ""] of cases) {
      const answer = await post(url, PLAY, body, bearer(players[0]));
      expect(answer).toEqual({ status, json: { code, message: expect.stringContaining(cause) } });
      expect(answer.json.message).not.toContain("secret");
    }
    const badKey = await post(
      url,
      PLAY,
      { ballotId, knock: true },
      { ...bearer(players[0]), "idempotency-key": "a b" },
    );
    expect(badKey.json.code).toBe("invalid_command_id");
    expect(await history()).toHaveLength(1);
    expect((await post(url, PLAY, { ballotId, knock: true }, bearer(players[0]))).status).toBe(200);
  });

  test("a client that offers an upgrade to HTTP/2 is answered like any other", async () => {
    const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
    const sent = request(`${url}/api/${IDENTITY}/CreateGuest`, { method: "POST", headers });
    const [response] = await once(sent.end('{"displayName": "Ann"}'), "response");
    expect(await json(response)).toEqual({ token: expect.any(String), playerId: expect.any(String) });
  });

  test("a repeat gets its first answer even when a service's own limit would turn it away", async () => {
    const player = await newPlayer(url);
    const [username, password] = ["repeater", "the first password"];
    await post(url, `${IDENTITY}/AddPassword`, { username, password }, bearer(player));
    const change = (key) =>
      post(
        url,
        `${IDENTITY}/ChangePassword`,
        { currentPassword: password, newPassword: "the second password" },
        { ...bearer(player), "idempotency-key": key },
      );
    expect((await change("first")).status).toBe(200);
    expect((await change("wrong")).status).toBe(401);
    await query(platform, "update identity.password_attempts set count = 10, since = now()");
    expect((await change("another")).status).toBe(429);
    expect((await change("first")).status).toBe(200);
  });

  test("a method needs its token, and an internal one is not there at all", async () => {
    const player = await newPlayer(url);
    expect((await post(url, GET_BALANCE, {})).status).toBe(401);
    expect((await post(url, GET_BALANCE, {}, bearer({ token: player.playerId }))).status).toBe(401);
    expect((await fetch(`${url}/api/${GET_BALANCE}`)).status).toBe(405);
    for (const method of [
      "wallet.v1.WalletService/SpendCoins",
      "identity.v1.IdentityService/BanPlayer",
      "platform.v1.AdminService/Replay",
    ]) {
      expect((await post(url, `orrery.${method}`, {}, bearer(player))).status).toBe(404);
    }
    await expect(player.client.call(Wallet, "spendCoins", {})).rejects.toMatchObject({ code: "method_not_found" });
  });

  test("only the gateway's own pages and listed ones may call it or open a socket", async () => {
    const player = await newPlayer(url);
    const statusFrom = async (origin) => (await post(url, GET_BALANCE, {}, { ...bearer(player), origin })).status;
    expect(await Promise.all([url, "https://friend.example", "https://foe.example", "null"].map(statusFrom))).toEqual([
      200, 200, 403, 403,
    ]);
    await expect(rawSocket(url, "", { origin: "https://foe.example" })).rejects.toThrow("403");
    await rawSocket(url, "", { origin: "https://friend.example" });
  });

  test("a listed origin may read the server's clock", async () => {
    const asked = { method: "POST", headers: { origin: "https://friend.example" } };
    const { headers } = await fetch(`${url}/api/${GET_BALANCE}`, asked);
    expect(headers.get("access-control-expose-headers").split(", ")).toContain("date");
    expect(Date.parse(headers.get("date"))).toBeGreaterThan(0);
  });
});

test("a service turns away a caller without the cluster's credential", async () => {
  const stranger = new ReplicaClient(platform.addresses("wallet")[0], "x".repeat(32));
  await expect(stranger.call(Wallet, "getBalance", {}, as({ playerId: "ann" }))).rejects.toMatchObject({
    code: "unauthenticated",
  });
  stranger.close();
});

describe("a replica", () => {
  test("answers the standard health check, which needs no credential", async () => {
    const prober = new ReplicaClient(platform.addresses("wallet")[0], "none");
    const answer = await prober.send("grpc.health.v1.Health/Check", new Uint8Array()).finally(() => prober.close());
    const statusServing = [0x08, 1];
    expect([...answer]).toEqual(statusServing);
  });

  test("can be called by a tool that knows it only through reflection, given the credential", async () => {
    const buf = fileURLToPath(new URL("../../node_modules/.bin/buf", import.meta.url));
    const method = `http://${platform.addresses("identity")[0]}/${IDENTITY}/CheckSessions`;
    const { playerId, token } = await newPlayer(url);
    const request = ["--data", JSON.stringify({ tokenHashes: [hash("sha256", token)] }), method];
    const curl = (...options) =>
      promisify(execFile)(buf, ["curl", "--protocol", "grpc", "--http2-prior-knowledge", ...options]);
    const credential = ["--header", `authorization: Bearer ${platform.clusterToken}`, "--reflect-header", "*"];
    const { stdout } = await curl(...credential, ...request);
    expect(Object.values(JSON.parse(stdout).callers)).toMatchObject([{ playerId }]);
    await expect(curl("--list-services", new URL(method).origin)).rejects.toThrow("not authenticated");
  });

  test("leaves a method of a newer release to another replica", async () => {
    const link = replicasOf(platform, "wallet")[0].open(LinkServiceDefinition, LinkServiceDefinition.methods.connect);
    const answers = [];
    link.on("data", (frame) => answers.push(...frame.answers)).on("error", () => {});
    link.write(ConnectRequest.create({ calls: [{ id: 1, method: "orrery.wallet.v1.WalletService/Lend" }] }));
    await expect.poll(() => answers[0]?.refusal.code).toBe("unavailable");
    link.end();
  });

  test("does not fail a command over a state that the game has since left", async () => {
    const { ballotId, players } = await openTable(platform, 1);
    const [stale, other] = replicasOf(platform, "ballot");
    const play = (replica, move) => replica.call(Ballot, "play", { ballotId, move }, as(players[0]));
    await play(stale, knock);
    await play(other, { $case: "handOver", value: "newcomer" });
    await expect(play(stale, { $case: "explode", value: true })).rejects.toMatchObject({ code: "not_seated" });
  });
});

describe("on a socket", () => {
  test("a broken frame closes it with the reason, and a broken request is refused", async () => {
    const { ballotId, players, history } = await openTable(platform, 1);
    for (const frame of ["text", Uint8Array.of(0x12, 0x40, 1), new Uint8Array()]) {
      const raw = await rawSocket(url, players[0].token);
      raw.socket.send(frame);
      expect(await raw.closed).toEqual({
        code: CloseCode.invalidFrame,
        reason: expect.stringContaining("ClientFrame"),
      });
    }
    const huge = await rawSocket(url, players[0].token);
    huge.socket.send(new Uint8Array(300_000));
    expect((await huge.closed).code).toBe(1009);

    const raw = await rawSocket(url, players[0].token);
    const truncated = encoded(PlayRequest, { ballotId, move: knock }).slice(0, 10);
    const bodies = [truncated, ...(await fc.sample(fc.uint8Array({ maxLength: 40 }), { seed: 7, numRuns: 100 }))];
    for (const [id, body] of bodies.entries()) raw.send("call", { id, method: PLAY, body });
    await expect.poll(() => answersOf(raw)).toHaveLength(bodies.length);
    for (const { refusal } of answersOf(raw)) expect(refusal.code).toMatch(/^(invalid_|not_seated)/);
    expect(await history()).toHaveLength(1);
  });

  test("too many pings close it with the reason", async () => {
    const raw = await rawSocket(url, (await newPlayer(url)).token);
    for (let sent = 0; sent < 500; sent++) raw.send("ping", true);
    expect(await raw.closed).toEqual({ code: CloseCode.rateLimited, reason: "Too many pings." });
  });

  test("a player keeps their seat when an old, half-open socket finally closes", async () => {
    const { ballotId, players, play, watch } = await openTable(platform, 1);
    const old = await rawSocket(url, players[0].token);
    old.send("watch", { id: 1, method: GET_BALLOT, body: encoded(GetBallotRequest, { ballotId }) });
    await expect.poll(() => updatesOf(old)).toHaveLength(1);
    old.socket.pause();
    const seen = await watch(0);
    old.socket.terminate();
    await old.closed;
    await play(0, knock);
    await expect.poll(() => seen.latest().knocks).toBe(1);
  });

  test("neither a rival's ids nor the token of a seat's last holder gets a move or a view", async () => {
    const { ballotId, players, play, watch } = await openTable(platform, 2);
    const rival = await newPlayer(otherUrl);
    for (const id of [ballotId, players[0].playerId]) {
      const guess = await rawSocket(url);
      guess.send("hello", { token: id });
      expect((await guess.closed).code).toBe(CloseCode.unauthenticated);
    }
    const spied = follow(rival.client, Ballot, "getBallot", { ballotId });
    await expect.poll(() => spied).toMatchObject({ views: [], refusals: ["not_seated"] });

    const lastHolder = await watch(1);
    await play(1, { $case: "handOver", value: rival.playerId });
    await play(0, knock);
    await expect(play(1, knock)).rejects.toMatchObject({ code: "not_seated" });
    await expect.poll(() => lastHolder).toMatchObject({ views: [{ knocks: 0 }], refusals: ["not_seated"] });
  });

  async function outsidersUpdates(secretMoves, skipFilter) {
    const { ballotId, players, play } = await openTable(platform, 3);
    const raw = await rawSocket(otherUrl, players[2].token);
    raw.send("watch", { id: 1, method: GET_BALLOT, body: encoded(GetBallotRequest, { ballotId, skipFilter }) });
    await expect.poll(() => updatesOf(raw)).toHaveLength(1);
    for (const [seat, move] of secretMoves.entries()) await play(seat, move);
    for (const [id, move] of [knock, { $case: "explode", value: true }].entries()) {
      raw.send("call", { id, method: PLAY, body: encoded(PlayRequest, { ballotId, move }) });
      await expect.poll(() => answersOf(raw)).toHaveLength(id + 1);
    }
    await expect.poll(() => updatesOf(raw).length).toBeGreaterThan(1);
    return { updates: updatesOf(raw), answers: answersOf(raw) };
  }

  test("twin games that differ in secret moves send an outsider the same frames", async () => {
    expect(await outsidersUpdates([vote(1), vote(2)], false)).toEqual(await outsidersUpdates([vote(3)], false));
  });

  test("twin games would be told apart if the view filter were off", async () => {
    expect(await outsidersUpdates([vote(1), vote(2)], true)).not.toEqual(await outsidersUpdates([vote(3)], true));
  });

  test("a small change to a large view travels as a small difference", async () => {
    const { ballotId, players, play, watch } = await openTable(platform, 2);
    const banner = new Uint8Array(randomBytes(20_000));
    await play(0, { $case: "banner", value: banner });
    const [seen, raw] = [await watch(1), await rawSocket(url, players[1].token)];
    raw.send("watch", { id: 1, method: GET_BALLOT, body: encoded(GetBallotRequest, { ballotId }) });
    await expect.poll(() => updatesOf(raw)).toHaveLength(1);
    await play(0, knock);
    await expect.poll(() => updatesOf(raw)[1]?.value.length).toBeLessThan(100);
    await expect.poll(() => seen.latest().knocks).toBe(1);
    expect(Buffer.compare(seen.latest().banner, banner)).toBe(0);
  });

  test("a client that stops reading is cut off with the reason, and the others go on", async () => {
    const { ballotId, players, play, watch } = await openTable(platform, 2);
    const [seen, slow] = [await watch(0), await rawSocket(url, players[1].token)];
    for (let id = 1; id <= 16; id++)
      slow.send("watch", { id, method: GET_BALLOT, body: encoded(GetBallotRequest, { ballotId }) });
    await expect.poll(() => updatesOf(slow)).toHaveLength(16);
    slow.socket.pause();
    for (let sent = 0; sent < 12; sent++) await play(0, { $case: "banner", value: randomBytes(200_000) });
    await play(0, knock);
    await expect.poll(() => seen.latest().knocks).toBe(1);
    slow.socket.resume();
    expect(await slow.closed).toEqual({ code: CloseCode.tooSlow, reason: expect.stringContaining("not reading") });
    expect(updatesOf(slow).length).toBeLessThan(16 * 12);
  });

  test("a watch that meets the rate limit is served once the rate allows", async () => {
    const flood = await rawSocket(url, (await newPlayer(url)).token);
    for (let sent = 0; sent < 10_000; sent++) flood.send("watch", { id: 1, method: "none" });
    flood.send("unwatch", 1);
    for (let id = 2; id < 22; id++) flood.send("watch", { id, method: GET_BALANCE });
    await expect.poll(() => updatesOf(flood).filter(({ $case }) => $case === "whole").length).toBe(20);
    expect(updatesOf(flood).some(({ value }) => value.code === "unavailable")).toBe(true);
  });

  test("one player's flood is refused, and another behind the same address is not", async () => {
    const { players, play } = await openTable(platform, 3);
    const flood = await rawSocket(url, players[0].token);
    for (let id = 0; id < 5000; id++) flood.send("call", { id, method: GET_BALANCE });
    expect(await play(2, knock)).toEqual({ knocks: 1 });
    await expect.poll(() => answersOf(flood).length).toBe(5000);
    expect(new Set(answersOf(flood).map(({ refusal }) => refusal?.code))).toEqual(new Set([undefined, "rate_limited"]));
  });
});

test("a service's database role can neither rewrite its log nor read another's", async () => {
  const [{ role }] = await query(
    platform,
    "select tableowner as role from pg_tables where schemaname = 'wallet' and tablename like 'read%'",
  );
  for (const statement of [
    "delete from wallet.events",
    "insert into wallet.events (position) values (9)",
    "table identity.players",
  ]) {
    await expect(query(platform, `set role "${role}"; ${statement}`)).rejects.toThrow("permission denied");
  }
  await expect(query(platform, "delete from wallet.events")).rejects.toThrow("append-only");
});
