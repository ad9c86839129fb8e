import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, findGames, PortPool } from "@orrery/local";
import { launchBrowser } from "@orrery/testkit/browser";
import { scratchFolder } from "@orrery/testkit/servers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { keepForwarding, kubectl, namespace, prepareCluster } from "./cluster.ts";
import { run, statusAt } from "./programs.ts";

const PLATFORM = { console: 1, identity: 1, lobby: 1, wallet: 1 };
const [builtIn] = findGames().slice(-1);

const scratch = scratchFolder();
const name = `market-${process.pid}`;
const cwd = join(scratch.path, name);
const from = process.env.ORRERY_FROM ? ["--from", process.env.ORRERY_FROM] : [];
await run(["node", "deploy/local/run.js", "orrery", "create", cwd, "--game", "haggle", ...from], {
  env: { XDG_DATA_HOME: scratch.path, INIT_CWD: CHECKOUT },
});

const ports = new PortPool();
const env = { PORT: String(await ports.take()), INIT_CWD: cwd };
const url = `http://127.0.0.1:${env.PORT}`;
const type = (command, options) => run(command, { cwd, env, ...options });
const compose = (...args) => type(["npm", "run", "-s", "compose", "--", ...args]);
const edit = (file, before, after) =>
  writeFileSync(join(cwd, file), readFileSync(join(cwd, file), "utf8").replace(before, after));

const devices = await launchBrowser();
afterAll(async () => {
  await devices.close();
  await compose("--profile", "command-line", "down", "--volumes", "--timeout", "1");
  await run(["docker", "image", "rm", "--force", `${name}:dev`]);
  ports.release();
  await scratch.remove();
});

/** Plays a match against bots to its end, and gives its address. */
async function play(site, game) {
  const page = await (await devices.phone()).newPage();
  await page.goto(`${site}/${game}`);
  await expect.poll(() => page.title()).toBe(`Market ${process.pid}`);
  await page.getByLabel("Your name").fill("Ada");
  await page.keyboard.press("Enter");
  await page.getByText("Play now against bots").click();
  for (const card of [1, 2, 3, 4, 5]) await page.getByRole("button", { name: `Play the ${card}` }).click();
  await page.locator(".match-verdict").waitFor();
  const address = page.url();
  await page.context().close();
  return address;
}

test("Compose builds and starts a new project, with only its own services, and its game is played", async () => {
  writeFileSync(join(cwd, "orrery.env"), "ORRERY_DAILY_COIN_CAP=4321\n");
  await type(["docker", "compose", "up", "--build", "--wait"]);
  await expect.poll(() => statusAt(url)).toEqual({ ...PLATFORM, haggle: 1 });
  const match = await play(url, "haggle");
  await compose("run", "--rm", "-T", "orrery", "verify");
  expect(await compose("run", "--rm", "-T", "orrery", "pull", match)).toContain("test(");
  expect(await compose("exec", "-T", "wallet", "env")).toContain("ORRERY_DAILY_COIN_CAP=4321");
});

test("a container runs as an ordinary user, on a read-only disk, with no build tool and none of the folder's secrets", async () => {
  const inGame = (script) => compose("exec", "-T", "haggle", "sh", "-c", script);
  expect(await inGame("id -u")).toBe("1000\n");
  await expect(inGame("touch /tmp/file")).rejects.toThrow("Read-only file system");
  expect(await inGame("find /app/node_modules -name orrery -prune -o -name package.json -print")).toBe("");
  expect(await inGame("ls -A /app")).not.toMatch(/orrery\.env|\.npmrc/);
});

test("a list of services that is out of date stops the build, and the stack runs on", async () => {
  edit("orrery.config.ts", "builtInGames: []", `builtInGames: ["${builtIn}"]`);
  await expect(type(["docker", "compose", "up", "--build", "--wait"])).rejects.toThrow(`it lacks ${builtIn}`);
  expect(await statusAt(url)).toEqual({ ...PLATFORM, haggle: 1 });
});

test("a new game and a built-in one join the stack, with no file of the deployment edited", async () => {
  await type(["npx", "orrery", "new", "game", "barter"]);
  writeFileSync(join(cwd, "docker-compose.override.yml"), "services: { barter: { scale: 2 } }\n");
  await compose("up", "--build", "--wait");
  await expect.poll(() => statusAt(url)).toEqual({ ...PLATFORM, haggle: 1, barter: 2, [builtIn]: 1 });
  await play(url, "barter");
  await compose("down");
});

test("the package's chart installs the same image with the project's values, and its game is played", async () => {
  const input = JSON.stringify(await prepareCluster(`${name}:dev`));
  onTestFinished(() => run(["kubectl", "delete", "namespace", namespace]));
  const chart = ["node_modules/orrery/deploy/helm/orrery", "--values", ".orrery/values.yaml", "--values", "-"];
  await type(["helm", "install", "orrery", ...chart, "--namespace", namespace, "--wait", "--timeout", "8m"], { input });
  const port = await ports.take();
  onTestFinished(keepForwarding("orrery-gateway", port));
  const site = `http://127.0.0.1:${port}`;
  await expect.poll(() => statusAt(site)).toEqual({ ...PLATFORM, haggle: 1, barter: 1, [builtIn]: 1 });
  await play(site, "haggle");
  await kubectl("exec", "deploy/orrery-tools", "--", "orrery", "verify");
});
