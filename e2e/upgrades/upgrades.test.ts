import { readdirSync } from "node:fs";
import { query } from "@orrery/local";
import { runOrrery } from "@orrery/testkit/platform";
import { startServers } from "@orrery/testkit/servers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { answerTo, backupOf, RECORDINGS, readRecording } from "./recording.ts";
import { startStage } from "./stage.ts";

const versions = readdirSync(RECORDINGS).filter((name) => /^\d/.test(name));

describe.each(versions)("the recording of %s", (version) => {
  const recording = readRecording(version);
  const [views, repeats, play] = ["view", "repeat", "play"].map((wanted) =>
    recording.calls.filter(({ part }) => part === wanted),
  );
  const cleanUp = new AsyncDisposableStack();
  let stage, services;

  const ask = (call) => answerTo(call, recording, stage.platform.gatewayUrls[0]);
  const nameOf = (call) => `${call.player}: ${call.method} (calls.jsonl:${recording.calls.indexOf(call) + 1})`;
  const serviceOf = ({ method }) => method.split(".")[1];
  async function expectAsRecorded(calls) {
    for (const call of calls) expect.soft(await ask(call), nameOf(call)).toEqual(call.answer);
  }
  async function expectVerified() {
    const { code, stdout, stderr } = await stage.platform.orrery("verify");
    expect(code, stdout + stderr).toBe(0);
  }

  beforeAll(async () => {
    const servers = cleanUp.adopt(await startServers(), (running) => running.stop());
    const target = { DATABASE_URL: servers.databaseUrl, NATS_URL: servers.natsUrl };
    const { code, stdout, stderr } = await runOrrery(["restore", backupOf(version), "--json"], target);
    expect(code, stderr).toBe(0);
    ({ services } = JSON.parse(stdout));
    // Receipts expire by PostgreSQL's clock, which the stage cannot stop.
    for (const service of services) await query(servers.databaseUrl, `update ${service}.receipts set at = now()`);
    stage = cleanUp.use(await startStage(servers, services, views[0].atMs));
  });
  afterAll(() => cleanUp.disposeAsync());

  test("gives every player the same views, from every service", async () => {
    // An older room shows its settings once its game has said what is public in them.
    for (const call of views.filter(({ method }) => method.endsWith("/GetRoom"))) {
      await expect.poll(() => ask(call), { message: nameOf(call) }).toEqual(call.answer);
    }
    await expectAsRecorded(views);
    expect(views.map(serviceOf)).toEqual(expect.arrayContaining(services));
  });

  test("answers old command ids as it first did, with no second effect", async () => {
    expect(new Set(repeats.map(serviceOf))).toEqual(new Set(views.map(serviceOf)));
    await expectAsRecorded([...repeats, ...views]);
  });

  test("goes on with its matches and timers, and passes orrery verify", async () => {
    for (const call of play) {
      stage.setClock(call.atMs);
      if (call.commandId) expect(await ask(call), nameOf(call)).toEqual(call.answer);
      else await expect.poll(() => ask(call), { message: nameOf(call) }).toEqual(call.answer);
    }
    await expectVerified();
  });

  test("would show a lost receipt, or a changed row", async () => {
    const { databaseUrl } = stage.platform.servers;
    const move = repeats.find(({ method }) => method.endsWith("/MakeMove"));
    const profile = views.find(({ method }) => method.endsWith("/GetProfile"));
    await query(databaseUrl, `delete from ${serviceOf(move)}.receipts`);
    await query(databaseUrl, "update identity.players set display_name = 'Someone else', revision = revision + 1");
    expect(await ask(move)).toEqual({ refusal: expect.stringMatching(/stale_step|run_over/) });
    await expect.poll(() => ask(profile)).toEqual({ ...profile.answer, displayName: "Someone else" });
  });
});
