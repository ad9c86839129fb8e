import { spawn } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DataFolder } from "./data-folder.ts";
import { birthOf } from "./processes.ts";
import { Register } from "./register.ts";

function newFolder() {
  const data = new DataFolder(fs.mkdtempSync(join(tmpdir(), "orrery-test-")));
  onTestFinished(() => fs.rmSync(data.path, { recursive: true }));
  data.create();
  return data;
}

function sleeper() {
  const child = spawn("sleep", ["600"]);
  onTestFinished(() => void child.kill());
  return child.pid;
}

const claim = (data) => new Register(data).claim(new AbortController().signal);

test("secrets are made once, for their owner's eyes only", () => {
  const data = newFolder();
  const secrets = data.secrets();
  expect(new Set(Object.values(secrets)).size).toBe(4);
  expect(data.secrets()).toEqual(secrets);
  expect(newFolder().secrets().secret).not.toBe(secrets.secret);
  expect(fs.statSync(data.file("secrets.json")).mode & 0o777).toBe(0o600);
});

test("lost or damaged secrets are never replaced while a database depends on them", () => {
  const data = newFolder();
  fs.mkdirSync(data.file("postgres"));
  expect(() => data.secrets()).toThrow("Restore it from a backup");
  fs.writeFileSync(data.file("secrets.json"), '{"secret": "s');
  expect(() => data.secrets()).toThrow("Restore it from a backup");
  expect(fs.readFileSync(data.file("secrets.json"), "utf8")).toBe('{"secret": "s');
});

test("a relative data folder is found from where the command was typed", () => {
  expect(DataFolder.from({ ORRERY_DATA: "club", INIT_CWD: "/srv/games" }).path).toBe("/srv/games/club");
});

test("a start ends what a killed one left running, but not a stranger that has taken an old id", async () => {
  const data = newFolder();
  const [survivor, stranger, strangerInCharge] = [sleeper(), sleeper(), sleeper()];
  new Register(data).add(survivor, "SIGTERM");
  fs.writeFileSync(
    data.file(`processes/${stranger}.json`),
    JSON.stringify({ birth: "earlier", stopSignal: "SIGTERM" }),
  );
  fs.writeFileSync(data.file(`processes/${strangerInCharge}.json`), JSON.stringify({ birth: "earlier" }));
  fs.writeFileSync(data.file("processes/99999999.json"), "");
  fs.writeFileSync(data.file("running.json"), JSON.stringify({ pid: strangerInCharge, birth: "earlier" }));

  await claim(data);

  expect(birthOf(survivor)).toBeUndefined();
  expect(birthOf(stranger)).toBeDefined();
  expect(birthOf(strangerInCharge)).toBeDefined();
  expect(data.running()).toBeUndefined();
  expect(fs.readdirSync(data.file("processes"))).toEqual([`${process.pid}.json`]);
});
