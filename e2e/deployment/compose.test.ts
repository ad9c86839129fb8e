import { findRunnables, PortPool } from "@orrery/local";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { scratchFolder } from "@orrery/testkit/servers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startCrowd, verifiedEvents } from "../crowd/crowd.ts";
import { expectGameCommandsToWork } from "../harness/command-samples.ts";
import { IMAGE, run, statusAt } from "./programs.ts";

const ports = new PortPool();
const env = { ORRERY_IMAGE: IMAGE, PORT: String(await ports.take()), ORRERY_DOMAIN: "", ORRERY_LISTEN: "127.0.0.1" };
const url = `http://127.0.0.1:${env.PORT}`;
const project = ["docker", "compose", "--project-name", `orrery-test-${process.pid}`];
const compose = (...args) => run([...project, ...args], { env });
const orreryWith = (options, ...args) => run([...project, "run", "--rm", "-T", "orrery", ...args], { env, ...options });
const orrery = (...args) => orreryWith({}, ...args);
const everyService = (count) =>
  Object.fromEntries(findRunnables().flatMap(({ name, role }) => (role === "service" ? [[name, count]] : [])));

let crowd;
afterAll(async () => {
  crowd?.[Symbol.dispose]();
  await compose("--profile", "command-line", "down", "--volumes", "--timeout", "1");
  ports.release();
});
const balances = () => Promise.all(crowd.bots.map((bot) => bot.ask(Wallet, "getBalance")));

test("one command builds and starts the whole platform", async () => {
  await compose("up", "--build", "--wait");
  await expect.poll(() => statusAt(url)).toEqual(everyService(1));
  expect(await (await fetch(url)).text()).toContain("<title>Orrery");
});

test("a container runs as an ordinary user, on a read-only disk, with no development package", async () => {
  const inWallet = (script) => compose("exec", "-T", "wallet", "sh", "-c", script);
  expect(await inWallet("id -u")).toBe("1000\n");
  await expect(inWallet("touch /tmp/file")).rejects.toThrow("Read-only file system");
  const packages = (await inWallet("ls /app/node_modules")).split("\n");
  expect(packages).toContain("pg");
  expect(packages.filter((name) => /^(vite|vitest|typescript|playwright-core|testcontainers)$/.test(name))).toEqual([]);
});

test("the gateway has no credential for PostgreSQL or NATS, and shares no network with them", async () => {
  const secretsOf = (name) => compose("exec", "-T", name, "sh", "-c", "env; cat /run/orrery/*/*.env");
  expect(await secretsOf("wallet")).toMatch(/postgres:\/\/orrery_wallet:/);
  expect(await secretsOf("wallet")).not.toMatch(/postgres:\/\/orrery:/);
  expect(await secretsOf("gateway")).not.toMatch(/postgres:|nats:|ORRERY_SECRET/);
  const networksOf = async (name) => JSON.parse(await compose("ps", "--format", "json", name)).Networks.split(",");
  for (const server of ["postgres", "nats"]) {
    expect(await networksOf(server)).toEqual([expect.stringMatching(/_data$/)]);
  }
  expect(await networksOf("gateway")).toEqual([expect.stringMatching(/_front$/)]);
});

test("bots play every game while every service is scaled to two, and lose nothing", async () => {
  crowd = startCrowd({ urls: [url] });
  await compose("up", "--wait", ...findRunnables().flatMap(({ name }) => ["--scale", `${name}=2`]));
  await expect.poll(() => statusAt(url)).toEqual(everyService(2));
  const { lost, violations, confirmed } = await crowd.finish(() => verifiedEvents(orrery));
  expect({ lost, violations }).toEqual({ lost: [], violations: [] });
  expect(confirmed).toBeGreaterThan(100);
});

test("the command line imports, rebuilds and replays", async () => {
  const { path: folder, remove } = scratchFolder();
  onTestFinished(remove);
  const withFiles = ["run", "--rm", "--volume", `${folder}:/in:ro`, "--workdir", "/in", "orrery"];
  await expectGameCommandsToWork(folder, (...args) => compose(...withFiles, ...args));
  await orrery("rebuild", "all");
  expect(await orrery("replay", `wallet.account.${crowd.bots[0].playerId}`)).toContain("Earned");
});

test("the volumes outlive the containers", async () => {
  const before = await balances();
  expect(before.some(({ balance }) => balance > 0)).toBe(true);
  await compose("down");
  await compose("up", "--wait");
  expect(await balances()).toEqual(before);
});

test("a backup restores into a new stack, where play goes on", async () => {
  const before = await balances();
  const backup = await orreryWith({ encoding: "buffer" }, "backup", "-");
  await compose("--profile", "command-line", "down", "--volumes");
  await orreryWith({ input: backup }, "restore", "-");
  await compose("up", "--wait");
  expect(await balances()).toEqual(before);
  using newcomers = startCrowd({ urls: [url] });
  expect(await newcomers.finish(() => verifiedEvents(orrery))).toMatchObject({ lost: [], violations: [] });
});
