import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@orrery/testkit/servers";
import { expect, onTestFinished, test } from "vitest";
import { checkInstalled, dependOn } from "./installed.ts";

const SOURCES = [
  ["^0.2.0", { version: "0.2.0", integrity: "sha512-a" }, { version: "0.1.0", integrity: "sha512-b" }],
  ["file:../orrery.tgz", { resolved: "file:../orrery.tgz", integrity: "sha512-a" }, { integrity: "sha512-b" }],
  [
    "git+https://git.example/o.git",
    { resolved: "git+https://git.example/o.git#a" },
    { resolved: "git+https://git.example/o.git#b" },
  ],
];

function project(asked, locked, installed = locked) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  mkdirSync(join(path, "node_modules"));
  const write = (file, json) => writeFileSync(join(path, file), JSON.stringify(json));
  const manifest = { dependencies: { orrery: asked, other: "1" } };
  write("package.json", manifest);
  write("package-lock.json", { packages: { "": manifest, "node_modules/orrery": locked } });
  write("node_modules/.package-lock.json", { packages: { "node_modules/orrery": installed } });
  return { path, write, read: (file) => JSON.parse(readFileSync(join(path, file), "utf8")) };
}

test.each(SOURCES)("an image of a project that depends on %s takes the installed copy", (asked, locked) => {
  const { path, read } = project(asked, locked);
  checkInstalled(path);
  dependOn("/o.tgz", path);
  const { packages } = read("package-lock.json");
  const dependencies = { orrery: "file:/o.tgz", other: "1" };
  expect([read("package.json"), packages[""]]).toEqual([{ dependencies }, { dependencies }]);
  expect(packages["node_modules/orrery"]).toEqual({ version: locked.version, resolved: "file:/o.tgz" });
});

test.each(SOURCES)("an upgrade to %s that was not installed is refused", (asked, locked, older) => {
  expect(() => checkInstalled(project(asked, locked, older).path)).toThrow("Run npm install");
  const { path, write } = project("0.1.0", older);
  write("package.json", { dependencies: { orrery: asked } });
  expect(() => checkInstalled(path)).toThrow("Run npm install");
});
