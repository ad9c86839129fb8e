import { ConsoleServiceDefinition as Console } from "@orrery/protocol/console/v1/console";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { OrreryClient } from "@orrery/sdk";
import { connect, follow } from "@orrery/testkit/players";
import { afterAll, afterEach, expect, test } from "vitest";
import { knock, openTable, query, startBallotPlatform } from "./table.ts";

const SERVICES = ["identity", "console", "ballot"];
const platform = await startBallotPlatform({ replicas: 1, services: ["identity", "console"] });
afterAll(() => platform.stop());
const [url] = platform.gatewayUrls;

const client = new OrreryClient({ url });
const operator = await client.call(Identity, "createGuest", { displayName: "Olga" });
client.setToken(operator.token);
await client.call(Identity, "addPassword", { username: "olga", password: "seven wandering stars" });
client.close();
await platform.orrery("grant", "olga", "operator");

const post = (method, token) =>
  fetch(`${url}/api/${method}`, { method: "POST", headers: { authorization: `Bearer ${token}` }, body: "{}" });
async function status() {
  const response = await fetch(`${url}/status`);
  return { code: response.status, ...(await response.json()) };
}
async function consoleSays() {
  const { services } = await (await post(`${Console.fullName}/GetHealth`, operator.token)).json();
  return services?.find(({ name }) => name === "ballot").replicas[0].problem;
}
const pids = () => SERVICES.map((name) => platform.pid(name));
const firstPids = pids();

async function expectReported(problem, words) {
  await expect
    .poll(async () => (await status()).problems)
    .toContainEqual({ service: "ballot", problem, message: expect.stringMatching(/^The database [a-z -]+\.$/) });
  expect((await status()).code).toBe(503);
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  const { code, stderr } = await platform.orrery("status");
  expect([code, stderr]).toEqual([1, expect.stringMatching(new RegExp(`ballot.*${words}`))]);
  expect(platform.logs()).toMatch(new RegExp(`\\[ballot.*"level":50.*${words}`));
}

afterEach(async () => {
  await expect.poll(status).toMatchObject({ code: 200, problems: [] });
  expect(pids()).toEqual(firstPids);
});

test("an idle system is checked without a write", async () => {
  const probedAt = async () =>
    query(platform, "select max(query_start) as at from pg_stat_activity where query like 'delete from timers%'");
  const lastId = async () =>
    (await query(platform, "select pg_snapshot_xmax(pg_current_snapshot())::text as id"))[0].id;
  // A probe takes no transaction id. What start-up left to do may spoil the first.
  await expect
    .poll(
      async () => {
        const before = await lastId();
        await expect.poll(probedAt).not.toEqual(await probedAt());
        return (await lastId()) === before;
      },
      { timeout: 55_000 },
    )
    .toBe(true);
});

test("a full disk is reported for as long as it lasts, though nobody tries again", async () => {
  const { ballotId, players, play } = await openTable(platform, 1);
  await query(
    platform,
    `create sequence public.refusals;
    create function public.no_space() returns trigger language plpgsql as $$ begin
      perform nextval('public.refusals');
      raise disk_full using message = 'could not extend file "base/1/2": No space left on device';
    end $$;
    create trigger no_space before insert on ballot.events for each row execute function public.no_space()`,
  );
  const refused = await fetch(`${url}/api/orrery.ballot.v1.BallotService/Play`, {
    method: "POST",
    headers: { authorization: `Bearer ${players[0].token}` },
    body: JSON.stringify({ ballotId, knock: true }),
  });
  expect([refused.status, await refused.text()]).toEqual([503, expect.stringContaining("no space left")]);
  await expect.poll(() => query(platform, "select from public.refusals where last_value > 1")).toHaveLength(1);
  await expectReported("disk_full", "No space left on device");
  await expect.poll(consoleSays).toMatch(/No space left on device/);

  await query(platform, "drop trigger no_space on ballot.events");
  await expect.poll(async () => (await status()).code).toBe(200);
  expect(await query(platform, "select from ballot.events where stream = 'probe'")).toEqual([]);
  expect((await play(0, knock)).knocks).toBe(1);
});

test("a read-only database is reported before anybody moves, also to an operator who has been away", async () => {
  const setReadOnly = async (value) => {
    await query(platform, `alter system set default_transaction_read_only = ${value}`);
    await query(platform, "select pg_reload_conf()");
  };
  await setReadOnly("on");
  await expectReported("read_only", "read-only transaction");
  await query(platform, "begin read write; update identity.players set seen_at = now() - interval '1 day'; commit");
  await expect.poll(consoleSays).toMatch(/read-only/);
  await setReadOnly("off");
});

test("PostgreSQL down is reported, and a console that is open goes on", async () => {
  const health = follow(connect(url, operator.token), Console, "getHealth", {});
  await expect.poll(health.latest).toBeDefined();
  await platform.servers.crashPostgres();
  await expectReported("unreachable", "database is not answering");
  await expect.poll(() => health.latest().services[0].replicas[0].problem).toMatch(/not answering.*ECONNREFUSED/);
  await platform.servers.startPostgres();
});
