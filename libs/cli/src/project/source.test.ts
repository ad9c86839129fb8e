import { join } from "node:path";
import { scratchFolder } from "@orrery/testkit/servers";
import { expect, onTestFinished, test } from "vitest";
import { writeIfChanged } from "./files.ts";
import { installedFrom, sourceNamed } from "./source.ts";

function install(asked, resolved?) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  writeIfChanged(join(path, "orrery.tgz"), "");
  if (asked) writeIfChanged(join(path, "package.json"), JSON.stringify({ dependencies: { orrery: asked } }));
  const lock = { packages: { "node_modules/orrery": { resolved } } };
  writeIfChanged(join(path, "node_modules/.package-lock.json"), JSON.stringify(lock));
  return { path, source: installedFrom(join(path, "node_modules/orrery")) };
}

test("a copy from git is named by its commit, and one from an address by that", () => {
  const url = "git+https://example.org/orrery.git";
  expect(install(`${url}#main`, `${url}#4d351f9`).source).toBe(`${url}#4d351f9`);
  expect(install("https://example.org/orrery.tgz").source).toBe("https://example.org/orrery.tgz");
});

test("a tarball is named by its whole path, for as long as it is there", () => {
  const { path, source } = install("file:orrery.tgz");
  expect(source).toBe(`file:${path}/orrery.tgz`);
  expect(install("file:deleted.tgz").source).toBeUndefined();
});

test("a global install has no record of where it came from", () => {
  expect(install(undefined).source).toBeUndefined();
});

test("a source that is typed is a URL or a file that is there, and never a version", () => {
  const { path } = install(undefined);
  expect(sourceNamed(`${path}/orrery.tgz`)).toBe(`file:${path}/orrery.tgz`);
  expect(sourceNamed("git+https://example.org/orrery.git")).toBe("git+https://example.org/orrery.git");
  for (const from of ["0.1.0", "latest", "./missing.tgz", "file:missing.tgz"]) {
    expect(() => sourceNamed(from), from).toThrow("--from takes a git URL or a tarball");
  }
});
