import { birthOf, query } from "@orrery/local";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Platform, startPlatform } from "./platform.ts";

let platform: Platform;
beforeAll(async () => {
  platform = await startPlatform({ services: ["identity"], replicas: { identity: 2 } });
});
afterAll(() => platform?.stop());

const status = async () => (await fetch(`${platform.gatewayUrls[0]}/status`)).status;

test("each service connects as a role of its own, named after the database", async () => {
  const sessions = await query(platform.servers.databaseUrl, "select usename from pg_stat_activity");
  expect(sessions).toContainEqual({ usename: "orrery_identity" });
});

test("a killed replica comes back as a new process, and the other is left alone", async () => {
  const before = [0, 1].map((replica) => platform.pid("identity", replica));
  await platform.kill("identity", 1);
  await platform.ready();
  expect(before.map((pid) => birthOf(pid) !== undefined)).toEqual([true, false]);
  expect(platform.pid("identity", 1)).not.toBe(before[1]);
});

test("a stopped service stays stopped until it is started", async () => {
  await platform.stopService("identity");
  await platform.ready();
  await expect.poll(status).toBe(503);
  await platform.startService("identity");
  expect(await status()).toBe(200);
});

test("after everything is killed, a restart brings it all back at the same addresses", async () => {
  await platform.killEverything();
  await expect(status()).rejects.toThrow();
  await expect(query(platform.servers.databaseUrl, "select")).rejects.toThrow();
  await platform.restart();
  expect(await status()).toBe(200);
});
