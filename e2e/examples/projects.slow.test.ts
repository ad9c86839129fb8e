import { execFile } from "node:child_process";
import { globSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { CHECKOUT } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";
import { expect, onTestFinished, test } from "vitest";
import { cloneExample } from "./start-example.ts";

const examples = globSync("*/orrery.config.ts", { cwd: join(CHECKOUT, "examples") }).map((file) => dirname(file));

test.each(examples)(
  "the example %s has the right types, and passes its tests and the check",
  async (name) => {
    const { path, remove } = scratchFolder();
    onTestFinished(remove);
    const cwd = cloneExample(name, path);
    const orrery = async (command) => {
      const args = [join(CHECKOUT, "deploy/package/orrery.js"), command, "--json"];
      const { stdout } = await promisify(execFile)(process.execPath, args, { cwd }).catch((error) => {
        throw new Error(`${error.stdout}${error.stderr}`);
      });
      return JSON.parse(stdout);
    };
    expect((await orrery("typecheck")).checked).toContain("tsconfig.json");
    expect((await orrery("test")).numPassedTests).toBeGreaterThan(10);
    const { games } = await orrery("check");
    expect(games).toMatchObject([{ name, status: "passed" }]);
    expect(games[0].recorded, "its recording is up to date").toBeUndefined();
  },
  400_000,
);
