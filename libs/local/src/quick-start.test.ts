import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { withQuickStart } from "./quick-start.ts";

const folder = fs.mkdtempSync(join(tmpdir(), "orrery-quick-start-"));
afterAll(() => fs.rmSync(folder, { recursive: true }));
const FLAGS = ["--max-semi-space-size=16"];
const needsOne = process.config.variables.node_use_node_snapshot === false;

test("each child has its own arguments, settings and random numbers, also after the cache was emptied", () => {
  const [cache, script] = [join(folder, "my cache"), join(folder, "script.mjs")];
  fs.writeFileSync(script, "console.log(JSON.stringify([process.argv[2], process.env.WORD, Math.random()]))");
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

  fs.rmSync(cache, { recursive: true, force: true });
  expect(run("three")[0]).toBe("three");
  expect(withQuickStart(FLAGS, cache)).toHaveLength(needsOne ? 2 : 1);
});

test("a child has the same globals as without it", () => {
  const script = "[globalThis, process, console].map((each) => Object.getOwnPropertyNames(each).sort()).join()";
  const namesWith = (flags) => execFileSync(process.execPath, [...flags, "--print", script], { encoding: "utf8" });
  expect(namesWith(withQuickStart(FLAGS, join(folder, "my cache")))).toBe(namesWith(FLAGS));
});

test("a cache that cannot be written leaves the flags as they are", () => {
  fs.writeFileSync(join(folder, "file"), "");
  expect(withQuickStart(FLAGS, join(folder, "file/cache"))).toEqual(FLAGS);
});

test.runIf(needsOne)("a build that fails leaves the flags as they are, and no file", () => {
  const cache = join(folder, "failed");
  expect(withQuickStart(["--no-such-flag"], cache)).toEqual(["--no-such-flag"]);
  expect(fs.readdirSync(cache)).toEqual([]);
});

const snapshotIn = (cache) => withQuickStart(FLAGS, join(folder, cache)).at(-1).replace("--snapshot-blob=", "");

test.runIf(needsOne)("a snapshot that was cut short is made again", () => {
  const whole = snapshotIn("my cache");
  fs.mkdirSync(join(folder, "copy"));
  fs.writeFileSync(join(folder, "copy", basename(whole)), fs.readFileSync(whole).subarray(0, 100_000));
  const args = [...FLAGS, `--snapshot-blob=${snapshotIn("copy")}`, "--print", "6 * 7"];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe("42\n");
});

test.runIf(needsOne)("a Node that is upgraded in place does not get the old one's snapshot", () => {
  const [real, upgraded] = [process.execPath, join(folder, "node")];
  onTestFinished(() => {
    process.execPath = real;
  });
  process.execPath = upgraded;
  const snapshots = ["old", "newer"].map((version) => {
    fs.writeFileSync(upgraded, `#!/bin/sh\n# ${version}\nexec "${real}" "$@"\n`, { mode: 0o755 });
    return snapshotIn("upgrade");
  });
  expect(new Set(snapshots).size).toBe(2);
});
