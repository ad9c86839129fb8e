import { execFile } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { CHECKOUT } from "@orrery/local";
import { scratchFolder, startServers } from "@orrery/testkit/servers";
import { expect, onTestFinished, test } from "vitest";
import { cloneExample } from "./clone-example.ts";

const examples = globSync("*/orrery.config.ts", { cwd: join(CHECKOUT, "examples") }).map((file) => dirname(file));

function clone(name) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  const cwd = cloneExample(name, path);
  const orrery = async (command, settings = {}) => {
    const args = [join(CHECKOUT, "deploy/package/orrery.js"), command, "--json"];
    const { stdout } = await promisify(execFile)(process.execPath, args, {
      cwd,
      env: { ...process.env, ...settings },
    }).catch((error) => {
      throw new Error(`${error.stdout}${error.stderr}`);
    });
    return JSON.parse(stdout);
  };
  return { cwd, orrery };
}

test.each(examples)(
  "the example %s has the right types, and passes its tests and the check",
  async (name) => {
    const { orrery } = clone(name);
    expect((await orrery("typecheck")).checked).toContain("tsconfig.json");
    expect((await orrery("test")).numPassedTests).toBeGreaterThan(10);
    const { games } = await orrery("check");
    expect(games).toMatchObject([{ name, status: "passed" }]);
    expect(games[0].recorded, "its recording is up to date").toBeUndefined();
  },
  400_000,
);

test("content that main.ts does not pass on is a type error, and stops the start with the reason", async () => {
  const { cwd, orrery } = clone("quayside");
  const main = join(cwd, "services/quayside/src/main.ts");
  writeFileSync(main, readFileSync(main, "utf8").replace(", content })", " })"));
  await expect(orrery("typecheck")).rejects.toThrow("'content'");
  const servers = await startServers();
  onTestFinished(() => servers.stop());
  const settings = { PORT: "0", DATABASE_URL: servers.databaseUrl, NATS_URL: servers.natsUrl };
  await expect(orrery("up", settings)).rejects.toThrow("give it to serveMatches");
}, 400_000);
