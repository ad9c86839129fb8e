import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";
import { afterAll, expect, test } from "vitest";

const scratch = scratchFolder();
afterAll(() => scratch.remove());

function orrery(cwd, ...args) {
  const launcher = join(CHECKOUT, "deploy/package/orrery.js");
  return spawnSync(process.execPath, [launcher, ...args], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, INIT_CWD: cwd },
  });
}

function linkOrrery(project) {
  fs.mkdirSync(join(project, "node_modules"), { recursive: true });
  fs.symlinkSync(CHECKOUT, join(project, "node_modules/orrery"));
}

test("a developer checks a game, breaks it in three ways, and is told each time", { timeout: 400_000 }, () => {
  const project = join(scratch.path, "studio");
  fs.mkdirSync(project);
  fs.writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", dependencies: { orrery: "*" } }));
  fs.writeFileSync(join(project, "orrery.config.ts"), 'export default { name: "Studio" };');
  linkOrrery(project);
  expect(orrery(project, "new", "game", "sample7").status).toBe(0);
  const check = (...args) => orrery(project, "check", "--matches", "4", ...args);
  function replace(file, from, to) {
    const text = fs.readFileSync(join(project, file), "utf8");
    expect(text).toContain(from);
    fs.writeFileSync(join(project, file), text.replace(from, to));
  }
  const rules = "services/sample7/src/rules/game.ts";

  expect(check()).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/sample7: passed[\s\S]*Recorded services/),
  });
  expect(check("chess")).toMatchObject({ status: 1, stderr: expect.stringContaining("There are: sample7.") });

  replace("proto/orrery/sample7/v1/game.proto", "uint32 card = 2;", "uint32 card = 3;");
  const renumbered = /CardSealed.card was number 2, and is now 3. The recorded CardSealed .* now reads as .*card: 0/;
  expect(check()).toMatchObject({ status: 1, stdout: expect.stringMatching(renumbered) });
  expect(check("--accept").status).toBe(0);

  replace(rules, "sees(at) ? sealed : 0", "sealed");
  const { passed, games } = JSON.parse(check("--json").stdout);
  expect([passed, games[0].fault.kind]).toEqual([false, "leak"]);
  fs.writeFileSync(join(project, "services/sample7/src/rules/leak.test.ts"), games[0].fault.test);
  expect(orrery(project, "test", "leak")).toMatchObject({ status: 1, stderr: expect.stringContaining("sealed") });
  replace(rules, "played, sealed: sealed }", "played, sealed: sees(at) ? sealed : 0 }");
  expect(orrery(project, "test", "leak").status).toBe(0);

  replace(rules, "random.shuffled(CARDS)", "CARDS.toSorted(() => Math.random() - 0.5)");
  const line = fs.readFileSync(join(project, rules), "utf8").split("Math.random")[0].split("\n").length;
  expect(check().stdout).toContain(`at ${rules}:${line}\n`);
});
