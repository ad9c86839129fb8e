import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { query } from "@orrery/local";
import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import { runOrrery, startPlatform } from "@orrery/testkit/platform";
import { scratchFolder } from "@orrery/testkit/servers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const STACK_FRAME = /\n\s+at /;

function expectFailure({ code, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(STACK_FRAME);
  expect(code).toBe(1);
}

describe("with nothing running", () => {
  test("help lists the commands, and a command's help has examples", async () => {
    const { code, stdout } = await runOrrery(["--help"]);
    expect(code).toBe(0);
    for (const command of ["up", "status", "verify", "rebuild", "replay", "retry-parked", "ban", "unban"]) {
      expect(stdout).toMatch(new RegExp(`^  ${command} `, "m"));
    }
    expect((await runOrrery(["rebuild", "--help"])).stdout).toMatch(/--json[\s\S]*Examples:\n {2}orrery rebuild/);
  });

  test.each([
    [["verify", "--json"], {}, /Orrery is not running.*npm start/],
    [["dev"], { NODE_ENV: "production" }, /does not run with NODE_ENV=production/],
    [["verfy"], {}, /Did you mean verify/],
    [["up", "--replicas", "1.5"], {}, /whole number from 1 to 8/],
    [["up"], { PORT: "http", ORRERY_SECRET: "short" }, /PORT must be a whole number.*\nORRERY_SECRET must be/],
    [["status"], { ORRERY_SERVICES: "wallet=127.0.0.1:1" }, /ORRERY_CLUSTER_TOKEN must be too/],
    [["status"], { ORRERY_SERVICES: "wallet", ORRERY_CLUSTER_TOKEN: "x" }, /ORRERY_SERVICES must look like/],
  ])("orrery %j with %j says what is wrong", async (args, env, message) => {
    const outcome = await runOrrery(args, env);
    expectFailure(outcome, message);
    expect(outcome.stdout).toBe("");
  });
});

describe("with a running system", () => {
  const scratch = scratchFolder();
  const rewards = join(scratch.path, "rewards.jsonl");
  let platform;
  let player;
  let published = 0;

  const json = async (...args) => JSON.parse((await platform.orrery(...args, "--json")).stdout);
  const post = (method, body, token = "") =>
    fetch(`${platform.gatewayUrls[0]}/api/orrery.${method}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
  async function publishReward(fields) {
    published += 1;
    const reward = {
      playerId: player.playerId,
      cause: `gift:${published}`,
      kind: RewardKind.EARN,
      reason: "gift",
      ...fields,
    };
    appendFileSync(rewards, `${JSON.stringify(reward)}\n`);
    await expect.poll(() => query(platform.servers.databaseUrl, "select from patron.events")).toHaveLength(published);
  }

  beforeAll(async () => {
    writeFileSync(rewards, "");
    platform = await startPlatform({
      services: ["identity", "wallet"],
      replicas: { wallet: 2 },
      extraServices: [{ name: "patron", entry: new URL("./fixtures/patron.ts", import.meta.url) }],
      env: { PATRON_REWARDS: rewards },
    });
    player = await (await post("identity.v1.IdentityService/CreateGuest", { displayName: "Ada" })).json();
  });
  afterAll(async () => {
    await platform?.stop();
    await scratch.remove();
  });

  test("verify catches a reward that was earned and not paid, and agrees once it is", async () => {
    await platform.servers.stopNats();
    await publishReward({ coins: 30 });
    const unpaid = await platform.orrery("verify", "--wait", "0");
    expectFailure(unpaid, /checks failed/);
    expect(unpaid.stdout).toMatch(/FAILED {2}wallet: events from other services[\s\S]*only 0 of 1 event from patron/);

    await platform.servers.startNats();
    expect(await json("verify", "--wait", "60")).toMatchObject({ ok: true });
  });

  test("replay prints a history, and lists the candidates for a partial or wrong name", async () => {
    const stream = `wallet.account.${player.playerId}`;
    expect(await json("replay", stream)).toMatchObject({
      stream,
      events: [{ version: 1, type: "CoinsEarned", data: { coins: 30 } }],
    });
    for (const name of ["wallet", stream.slice(0, -3), "wallet.account.nobody"]) {
      expectFailure(await platform.orrery("replay", name), stream);
    }
    expectFailure(await platform.orrery("replay", "chess.match.1"), /identity\.…/);
  });

  test("verify catches a read model that was tampered with, and rebuild mends it", async () => {
    const { databaseUrl } = platform.servers;
    const [{ name }] = await query(
      databaseUrl,
      "select tablename as name from pg_tables where schemaname = 'wallet' and tablename like '%entries%'",
    );
    await query(databaseUrl, `update wallet.${name} set coins = coins + 1`);
    expect(await json("verify")).toMatchObject({ ok: false });
    expect(await json("rebuild", "all")).toEqual({ rebuilt: ["identity", "wallet", "patron"] });
    expect(await json("verify")).toMatchObject({ ok: true });
    expectFailure(await platform.orrery("rebuild", "walet"), /No service is called "walet".*wallet/);
  });

  test("a frozen replica does not hold a command up, and a stopped service is reported", async () => {
    platform.freeze("wallet", 0);
    await platform.stopService("patron");
    const outcome = await platform.orrery("status");
    platform.wake("wallet", 0);
    await platform.startService("patron");
    expect(outcome.stdout).toMatch(/wallet +up +1 .*\npatron +down/);
    expectFailure(outcome, /Cannot use patron/);
  });

  test("the wrong cluster token is named as the cause", async () => {
    const env = { ORRERY_SERVICES: `wallet=${platform.addresses("wallet")}`, ORRERY_CLUSTER_TOKEN: "x".repeat(32) };
    expectFailure(await runOrrery(["verify"], env), /does not accept this ORRERY_CLUSTER_TOKEN/);
  });

  test("a banned player cannot sign in until the ban is lifted", async () => {
    const credentials = { username: "ada", password: "analytical engine" };
    await post("identity.v1.IdentityService/AddPassword", credentials, player.token);
    const signIn = async () => (await post("identity.v1.IdentityService/SignIn", credentials)).status;
    expect(await json("ban", "ada")).toEqual({ playerId: player.playerId, banned: true });
    expect(await signIn()).toBe(403);
    expect(await json("unban", player.playerId)).toEqual({ playerId: player.playerId, banned: false });
    expect(await signIn()).toBe(200);
    expectFailure(await platform.orrery("ban", "nobody"), /player/i);
  });

  test("a reward that can never be paid is parked, where status, verify and retry-parked all show it", async () => {
    await publishReward({ coins: 5, playerId: "" });
    const { ok, checks } = await json("verify");
    expect(ok).toBe(false);
    expect(checks.filter(({ problems }) => problems.length > 0)).toMatchObject([
      { service: "wallet", name: "parked events" },
    ]);
    expect((await platform.orrery("status")).stdout).toMatch(/wallet: event 2 of patron .* is parked/);
    expectFailure(await platform.orrery("retry-parked"), /Still parked: 1 event/);
  });
});
