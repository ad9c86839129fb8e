import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { CHECKOUT } from "@orrery/local";
import { expect, test } from "vitest";
import { ensurePrograms } from "../deploy/local/install.js";

const [promtool] = ensurePrograms(["promtool"]);

test("the alerts pass their rule tests", () => {
  const tests = join(CHECKOUT, "deploy/helm/orrery/monitoring/alerts.test.yml");
  const { status, stdout, stderr } = spawnSync(promtool, ["test", "rules", tests], { encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
});
