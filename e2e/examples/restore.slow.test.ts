import { spawnSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CHECKOUT, VERSION } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";
import { expect, onTestFinished, test } from "vitest";
import { pack } from "../../libs/cli/src/backup/archive.ts";
import { cloneExample } from "./clone-example.ts";

test("on a new machine, a restore can read a game's migrations before anything else was run", async () => {
  const scratch = scratchFolder();
  onTestFinished(scratch.remove);
  const cwd = cloneExample("aloft", scratch.path);
  // It is refused for a migration that the game lacks, so no database is needed.
  const schemas = [{ name: "aloft", migrations: { service_migrations: ["9999-later"] }, tables: [], sequences: {} }];
  await writeFile(join(cwd, "backup"), pack({ release: VERSION, madeAt: "", schemas }, []));
  const args = [join(CHECKOUT, "deploy/package/orrery.js"), "restore", "backup"];
  const { stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  expect(stderr).toContain("aloft has had the migration 9999-later");
}, 120_000);
