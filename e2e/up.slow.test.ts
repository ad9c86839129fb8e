import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { birthOf, childrenOf, findProgram, query, runAtExit, withDatabase } from "@orrery/local";
import { runOrrery, spawnOrrery } from "@orrery/testkit/platform";
import { scratchFolder, startServers } from "@orrery/testkit/servers";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";

const scratch = scratchFolder();
// The account that root lends to PostgreSQL cannot enter this folder.
const locked = join(scratch.path, "locked");
fs.mkdirSync(locked, { mode: process.platform === "linux" ? 0o700 : 0o711 });
afterAll(() => scratch.remove());

async function up(env, ...flags) {
  const child = spawnOrrery(["up", ...flags], { PORT: "0", ...env });
  child.once("exit", runAtExit('kill "$1"', String(child.pid)));
  const run = { child, stderr: "", url: "", exited: once(child, "close") };
  onTestFinished(async () => {
    child.kill();
    await run.exited;
  });
  child.stderr.on("data", (chunk) => {
    run.stderr += chunk;
  });
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), run.exited]);
  expect(String(line), run.stderr).toMatch(/^Orrery is ready at http:\/\/127\.0\.0\.1:\d+$/);
  run.url = line.split(" ").at(-1);
  return run;
}

async function post(url, method, body, token) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  return (await fetch(`${url}/api/orrery.${method}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
}
const newGuest = (url) => post(url, "identity.v1.IdentityService/CreateGuest", { displayName: "Ada" });
const nameOf = async (url, { token }) =>
  (await post(url, "identity.v1.IdentityService/GetProfile", {}, token)).displayName;

const descendantsOf = (pid) => childrenOf(pid).flatMap((child) => [child, ...descendantsOf(child)]);
/** Returns a function that lists which of the processes are still the same, living ones. */
function watch(pids) {
  const births = pids.map(birthOf);
  return () => pids.filter((pid, index) => births[index] !== undefined && birthOf(pid) === births[index]);
}

// These need PostgreSQL and NATS as programs, which a machine that tests on containers may not have.
describe.runIf(findProgram("postgres") && findProgram("nats-server"))("with private servers", () => {
  const ORRERY_DATA = join(locked, "my data");
  const postgresLock = join(ORRERY_DATA, "postgres/postmaster.pid");
  const keptBy = ({ child }) =>
    fs
      .readdirSync(join(ORRERY_DATA, "processes"))
      .map((name) => Number.parseInt(name, 10))
      .filter((pid) => pid !== child.pid);
  let guest;

  test("it serves, turns a second start away, replaces whatever dies, and Ctrl-C stops it all", async () => {
    const run = await up({ ORRERY_DATA });
    guest = await newGuest(run.url);
    expect((await runOrrery(["verify"], { ORRERY_DATA })).code).toBe(0);
    expect(await runOrrery(["backup", join(ORRERY_DATA, "saved")], { ORRERY_DATA })).toMatchObject({ code: 0 });
    expect((await runOrrery(["restore", join(ORRERY_DATA, "saved")], { ORRERY_DATA })).stderr).toContain("is running");
    for (const name of ["saved", "secrets.json", "running.json", "nats/nats.conf"]) {
      expect(fs.statSync(join(ORRERY_DATA, name)).mode & 0o777).toBe(0o600);
    }

    const second = await runOrrery(["up"], { ORRERY_DATA, PORT: "0" });
    expect(second.code).toBe(1);
    expect(second.stderr).toContain(`already running on ${ORRERY_DATA}, at ${run.url}`);

    for (const pid of keptBy(run)) process.kill(pid, "SIGKILL");
    await expect.poll(() => nameOf(run.url, guest), { timeout: 90_000 }).toBe("Ada");
    expect(run.stderr).toContain("postgres was killed by SIGKILL; starting it again");

    const alive = watch(descendantsOf(run.child.pid));
    run.child.kill("SIGINT");
    expect(await run.exited).toEqual([0, null]);
    await expect.poll(alive).toEqual([]);
    expect(fs.existsSync(postgresLock)).toBe(false);
    expect((await runOrrery(["status"], { ORRERY_DATA })).stderr).toContain("not running");
  });

  test("after a kill -9 the next start clears what survived, and spares a stranger with an old id", async () => {
    const first = await up({ ORRERY_DATA });
    const postmaster = Number.parseInt(fs.readFileSync(postgresLock, "utf8"), 10);
    const kept = keptBy(first);
    const alive = watch(kept);
    // Stopped first, so that it cannot replace what is killed. Its helpers die too, so NATS is left running.
    first.child.kill("SIGSTOP");
    const helpers = childrenOf(first.child.pid).filter((pid) => !kept.includes(pid));
    for (const pid of [...helpers, postmaster, first.child.pid]) process.kill(pid, "SIGKILL");
    await first.exited;
    expect(alive()).not.toEqual([]);

    const { uid, gid } = fs.statSync(postgresLock);
    const stranger = spawn("sleep", ["600"], { cwd: "/", ...(process.getuid() === 0 && { uid, gid }) });
    onTestFinished(() => void stranger.kill());
    fs.writeFileSync(postgresLock, fs.readFileSync(postgresLock, "utf8").replace(/^\d+/, String(stranger.pid)));

    const second = await up({ ORRERY_DATA });
    expect(await nameOf(second.url, guest)).toBe("Ada");
    expect(alive()).toEqual([]);
    expect(birthOf(stranger.pid)).toBeDefined();

    const stillAlive = watch(descendantsOf(second.child.pid));
    second.child.kill("SIGKILL");
    await expect.poll(stillAlive).toEqual([]);
  });

  test("--compact serves the same data from one process, which is replaced when it dies", async () => {
    const run = await up({ ORRERY_DATA }, "--compact");
    expect(await nameOf(run.url, guest)).toBe("Ada");
    expect((await runOrrery(["verify"], { ORRERY_DATA })).code).toBe(0);
    expect(keptBy(run), "the services, PostgreSQL and NATS").toHaveLength(3);

    for (const pid of keptBy(run)) process.kill(pid, "SIGKILL");
    await expect.poll(() => nameOf(run.url, guest), { timeout: 90_000 }).toBe("Ada");
    expect(run.stderr).toContain("compact was killed by SIGKILL; starting it again");

    const alive = watch(descendantsOf(run.child.pid));
    run.child.kill("SIGINT");
    expect(await run.exited).toEqual([0, null]);
    await expect.poll(alive).toEqual([]);
  });

  test.each(["up", "up --compact"])("a setting that a service refuses ends %s with its words", async (command) => {
    const env = { ORRERY_DATA, PORT: "0", ORRERY_DAILY_COIN_CAP: "lots" };
    const { code, stderr } = await runOrrery(command.split(" "), env);
    expect(stderr).toMatch(/^wallet cannot start: ORRERY_DAILY_COIN_CAP must be a whole number/m);
    expect(code).toBe(1);
    expect(fs.readdirSync(join(ORRERY_DATA, "processes"))).toEqual([]);
  });
});

test("a busy port is named, with what to do about it", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const PORT = String(server.address().port);
  const { code, stderr } = await runOrrery(["up"], { ORRERY_DATA: join(locked, "busy"), PORT });
  expect(stderr).toMatch(new RegExp(`^Port ${PORT} is in use by another program.*PORT=`));
  expect(code).toBe(1);
});

test("it runs on the user's own servers, even with a role that cannot create others", async () => {
  const servers = await startServers();
  onTestFinished(() => servers.stop());
  await query(servers.databaseUrl, "create role club login password 'a p@ss/word'");
  await query(servers.databaseUrl, "create database club owner club");
  const url = Object.assign(new URL(withDatabase(servers.databaseUrl, "club")), {
    username: "club",
    password: "wrong",
  });
  const env = { ORRERY_DATA: join(locked, "own"), NATS_URL: servers.natsUrl };

  const refused = await runOrrery(["up"], { ...env, PORT: "0", DATABASE_URL: url.href });
  expect(refused.stderr).toMatch(/DATABASE_URL names: password authentication failed/);

  url.password = "a p@ss/word";
  const run = await up({ ...env, DATABASE_URL: url.href });
  expect(await nameOf(run.url, await newGuest(run.url))).toBe("Ada");
  expect(run.stderr).toContain("so they all use that one");
  expect(fs.readdirSync(env.ORRERY_DATA).sort()).toEqual(["processes", "running.json", "secrets.json"]);
});
