import { migrate } from "@orrery/event-store";
import { query } from "@orrery/local";
import { startLocalServers } from "@orrery/testkit/servers";
import { expect, onTestFinished, test } from "vitest";
import { ensurePrograms } from "../../deploy/local/install.js";
import { balanceOf, knock, startBallotPlatform } from "../faults/table.ts";
import { hostedDatabase } from "./hosted.ts";
import { expectPlayable } from "./playable.ts";

ensurePrograms(["postgres-15", "postgres-18", "nats-server"]);

test("after pg_upgrade from 15 to 18, an owner who is no superuser plays on", async () => {
  const servers = await startLocalServers({ major: 15 });
  onTestFinished(() => servers.stop());
  const ownerUrl = await hostedDatabase(servers.databaseUrl, "hosted");
  const platform = await startBallotPlatform({ servers, replicas: 1, env: { DATABASE_URL: ownerUrl } });
  onTestFinished(() => platform.stop());
  const { play, players } = await expectPlayable(platform);
  await Promise.all(["identity", "wallet", "ballot"].map((name) => platform.stopService(name)));
  // As 0.1.0 left its roles.
  await query(servers.databaseUrl, "revoke admin option for hosted_wallet from hosted");

  await servers.postgres.upgradeTo(18);
  expect(await query(ownerUrl, "show server_version")).toEqual([{ server_version: expect.stringMatching(/^18/) }]);
  await Promise.all(["identity", "wallet", "ballot"].map((name) => platform.startService(name)));
  expect(await play(0, knock)).toEqual({ knocks: 31 });
  expect(await balanceOf(players[0])()).toBe(5);
  await expectPlayable(platform);

  const withNewPassword = (schema) => {
    const serviceUrl = Object.assign(new URL(ownerUrl), { username: `hosted_${schema}`, password: "another" }).href;
    return migrate({ ownerUrl, serviceUrl, schema, migrations: {} }).then(() => query(serviceUrl, "select"));
  };
  await expect(withNewPassword("wallet")).rejects.toThrow('grant "hosted_wallet" to <the owner> with admin option');
  for (const schema of ["ballot", "newcomer"]) expect(await withNewPassword(schema)).toHaveLength(1);
});
