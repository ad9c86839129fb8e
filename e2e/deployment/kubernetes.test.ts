import { findRunnables, PortPool } from "@orrery/local";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { afterAll, afterEach, expect, test } from "vitest";
import { Bot } from "../crowd/bot.ts";
import { startCrowd, verifiedEvents } from "../crowd/crowd.ts";
import {
  buildImage,
  buildNextRelease,
  get,
  helm,
  keepForwarding,
  kubectl,
  kubectlWith,
  namespace,
  prepareCluster,
  readyPods,
} from "./cluster.ts";
import { startOwnServers } from "./own-servers.ts";
import { run } from "./programs.ts";
import { countWorking } from "./share.ts";

const SHARE_WITHIN_MS = 30_000;
/** Enough that each of three replicas gets one of them, 49,999 times in 50,000. */
const PASSERS_BY = 30;

const names = findRunnables().map(({ name }) => name);
const values = await prepareCluster(await buildImage());
const nextRelease = await buildNextRelease();
const ports = new PortPool();
const port = await ports.take();
const urls = [`http://127.0.0.1:${port}`];
const stopForwarding = keepForwarding("orrery-gateway", port);
const orreryWith = (options, ...args) =>
  kubectlWith(options, "exec", "-i", "deploy/orrery-tools", "--", "orrery", ...args);
const orrery = (...args) => orreryWith({}, ...args);
const settled = (name) => kubectl("rollout", "status", `deploy/orrery-${name}`, "--timeout=5m");
const passersBy = Array.from({ length: PASSERS_BY }, () => new Bot(urls, "passer-by"));
let crowd;

afterEach(() => expect(crowd?.violations ?? []).toEqual([]));
afterAll(async () => {
  crowd?.[Symbol.dispose]();
  for (const { client } of passersBy) client.close();
  stopForwarding();
  ports.release();
  await run(["kubectl", "delete", "namespace", namespace]);
});

async function playGoesOn() {
  const before = crowd.confirmed();
  await expect.poll(crowd.confirmed).toBeGreaterThan(before + 10);
}

test("the cluster accepts every kind of object in the chart, and the chart refuses wrong values", async () => {
  const everything = {
    ingress: { enabled: true, host: "orrery.example", tlsSecret: "tls" },
    backup: { enabled: true },
  };
  const input = JSON.stringify({ ...everything, telemetry: { endpoint: "http://collector:4318", dashboard: true } });
  const objects = await run(["helm", "template", "orrery", "deploy/helm/orrery", "--values", "-"], { input });
  const accepted = await kubectlWith({ input: objects }, "apply", "--dry-run=server", "--filename", "-");
  for (const kind of ["deployment", "horizontalpodautoscaler", "poddisruptionbudget", "networkpolicy"]) {
    for (const name of names) expect(accepted).toMatch(new RegExp(`^${kind}\\S*/orrery-${name} `, "m"));
  }
  // An old replica must outlast CoreDNS's cache of 30 seconds.
  expect(objects).toMatch(/name: orrery-wallet\n(?:(?!---).*\n)*? {2}minReadySeconds: 35\n/);
  await expect(helm("orrery", { services: { wallet: { replicaz: 2 } } })).rejects.toThrow("replicaz");
  await expect(helm("orrery", { defaults: { autoscaling: { maxReplicas: 50 } } })).rejects.toThrow("connections");
});

test("the chart installs, with three wallets migrating at once, and bots begin to play", async () => {
  await helm("orrery", { ...values, services: { wallet: { replicas: 3 } } }, "--wait");
  const wallets = await readyPods("wallet");
  expect(wallets.map(({ status }) => status.initContainerStatuses[0].restartCount)).toEqual([0, 0, 0]);
  await helm("orrery", values, "--wait");
  crowd = startCrowd({ urls, thinkMs: 1000 });
  await Promise.all(passersBy.map((bot) => bot.signUp()));
  await playGoesOn();
});

test("the gateway holds no credential for PostgreSQL or NATS, and no service holds the owner's", async () => {
  const secretsOf = (name) =>
    kubectl("exec", `deploy/orrery-${name}`, "--", "sh", "-c", "env; cat /run/orrery/*/* || :");
  expect(await secretsOf("gateway")).not.toMatch(/postgres:|nats:|NATS_TOKEN|PASSWORD|ORRERY_SECRET/);
  expect(await secretsOf("wallet")).toMatch(/postgres:\/\/orrery_wallet:/);
  expect(await secretsOf("wallet")).not.toMatch(/postgres:\/\/orrery:|PASSWORD/);
});

test.for(names)("%s goes from one replica to three, which share its work, and back", async (name, { annotate }) => {
  const startedAtMs = Date.now();
  await kubectl("scale", `deploy/orrery-${name}`, "--replicas=3");
  // A rollout counts a replica only once DNS caches have expired, and it works before then.
  await expect.poll(() => readyPods(name)).toHaveLength(3);
  const pods = await readyPods(name);
  await expect.poll(() => countWorking(name, pods, passersBy)).toBe(3);
  const tookMs = Date.now() - startedAtMs;
  await annotate(`All three worked ${Math.round(tookMs / 1000)} s after the order to scale`);
  expect(tookMs).toBeLessThan(SHARE_WITHIN_MS);
  await kubectl("scale", `deploy/orrery-${name}`, "--replicas=1");
  await settled(name);
  await playGoesOn();
});

test("play goes on after every pod is deleted, the bus is lost and PostgreSQL crashes", async () => {
  await kubectl("delete", "pods", "--grace-period=1", "--selector", `app.kubernetes.io/component in (${names},nats)`);
  await Promise.all([...names, "nats"].map(settled));
  await playGoesOn();
  const restarts = async () => (await get("pod", "orrery-postgres-0")).status.containerStatuses[0].restartCount;
  await kubectl("exec", "orrery-postgres-0", "--", "pg_ctl", "stop", "--mode=immediate", "--no-wait").catch(() => {});
  await expect.poll(restarts).toBe(1);
  await playGoesOn();
});

test("an upgrade migrates beside the last release, replaces every replica, and keeps the secrets", async () => {
  const secrets = (await get("secret", "orrery")).data;
  const podNames = async () => (await Promise.all(names.map(readyPods))).flat().map(({ metadata }) => metadata.name);
  const old = await podNames();
  Object.assign(values, { image: nextRelease, settings: { ORRERY_DAILY_COIN_CAP: 5_000_000 } });
  await helm("orrery", values, "--wait");
  await Promise.all(names.map(settled));
  expect((await podNames()).filter((name) => old.includes(name))).toEqual([]);
  expect((await get("secret", "orrery")).data).toEqual(secrets);
  await kubectl(
    "exec",
    "orrery-postgres-0",
    "--",
    "psql",
    "-U",
    "orrery",
    "-c",
    "select next_release from wallet.events limit 1",
  );
  await playGoesOn();
});

test("no confirmed move was lost, every match ended, and orrery verify agrees", async ({ annotate }) => {
  const { lost, violations, confirmed, matches } = await crowd.finish(() => verifiedEvents(orrery));
  await annotate(`${confirmed} confirmed commands in ${JSON.stringify(matches)}`);
  expect({ lost, violations }).toEqual({ lost: [], violations: [] });
});

test("the scheduled backup runs", async () => {
  await kubectl("create", "job", "backup-now", "--from=cronjob/orrery-backup");
  await kubectl("wait", "--for=condition=Complete", "--timeout=3m", "job/backup-now");
  expect(await kubectl("logs", "job/backup-now")).toContain("/backups/");
});

test("a backup restores onto the operator's own servers, over TLS, and play goes on", async () => {
  const balances = () => Promise.all(crowd.bots.map((bot) => bot.ask(Wallet, "getBalance")));
  const before = await balances();
  const backup = await orreryWith({ encoding: "buffer" }, "backup", "-");
  const own = { ...values, ...(await startOwnServers(values)) };
  await helm("orrery", { ...own, paused: true }, "--wait");
  await expect
    .poll(async () => (await get("pods", "--selector", "orrery/role in (service,gateway)")).items)
    .toEqual([]);
  await settled("tools");
  await orreryWith({ input: backup }, "restore", "-");
  await helm("orrery", own, "--wait");
  expect(await balances()).toEqual(before);
  using newcomers = startCrowd({ urls });
  expect(await newcomers.finish(() => verifiedEvents(orrery))).toMatchObject({ lost: [], violations: [] });
});
