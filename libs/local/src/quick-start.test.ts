import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { withQuickStart } from "./quick-start.ts";

const folder = mkdtempSync(join(tmpdir(), "orrery-quick-start-"));
afterAll(() => rmSync(folder, { recursive: true }));
const FLAGS = ["--max-semi-space-size=16"];
const needsOne = process.config.variables.node_use_node_snapshot === false;

test("each child has its own arguments, settings and random numbers, also after the cache was emptied", () => {
  const [cache, script] = [join(folder, "my cache"), join(folder, "script.mjs")];
  writeFileSync(script, "console.log(JSON.stringify([process.argv[2], process.env.WORD, Math.random()]))");
  const run = (word) =>
    JSON.parse(
      execFileSync(process.execPath, [...withQuickStart(FLAGS, cache), script, word], { env: { WORD: word } }),
    );

  const [first, second] = [run("one"), run("two")];
  expect([first.slice(0, 2), second.slice(0, 2)]).toEqual([
    ["one", "one"],
    ["two", "two"],
  ]);
  expect(first[2]).not.toBe(second[2]);

  rmSync(cache, { recursive: true, force: true });
  expect(run("three")[0]).toBe("three");
  expect(withQuickStart(FLAGS, cache)).toHaveLength(needsOne ? 2 : 1);
});

test("a child has the same globals as without it", () => {
  const script = "[globalThis, process, console].map((each) => Object.getOwnPropertyNames(each).sort()).join()";
  const namesWith = (flags) => execFileSync(process.execPath, [...flags, "--print", script], { encoding: "utf8" });
  expect(namesWith(withQuickStart(FLAGS, join(folder, "my cache")))).toBe(namesWith(FLAGS));
});

test("a cache that cannot be written leaves the flags as they are", () => {
  writeFileSync(join(folder, "file"), "");
  expect(withQuickStart(FLAGS, join(folder, "file/cache"))).toEqual(FLAGS);
});

test.runIf(needsOne)("a build that fails leaves the flags as they are, and no file", () => {
  const cache = join(folder, "failed");
  expect(withQuickStart(["--no-such-flag"], cache)).toEqual(["--no-such-flag"]);
  expect(readdirSync(cache)).toEqual([]);
});
