import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@orrery/testkit/servers";
import { expect, onTestFinished, test } from "vitest";
import { findHierarchy, Quota } from "./quotas.ts";

/** Plain folders stand in for the kernel's, each with the controllers that it hands down. */
function cgroups(controllers) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  for (const [folder, names] of Object.entries(controllers)) {
    mkdirSync(join(path, folder), { recursive: true });
    writeFileSync(join(path, folder, "cgroup.subtree_control"), `${names}\n`);
  }
  return path;
}

test("version 1 is used under the process's own cgroup, or a container's top one", () => {
  const root = cgroups({ "cpu/own": "" });
  const membership = (own) => `4:cpuset:/else\n3:cpuacct,cpu:${own}\n0::/\n`;
  expect(findHierarchy(membership("/own"), root)).toEqual({ version: 1, parent: join(root, "cpu/own") });
  expect(findHierarchy(membership("/docker/1"), root).parent).toBe(join(root, "cpu"));
});

test("version 2 is used under the nearest cgroup that hands the controller down", () => {
  const root = cgroups({ ".": "cpu", user: "cpuset cpu memory", "user/apps": "cpuset memory", "user/apps/shell": "" });
  expect(findHierarchy("0::/user/apps/shell\n", root)).toEqual({ version: 2, parent: join(root, "user") });
  expect(() => findHierarchy("0::/\n", cgroups({ ".": "memory" }))).toThrow("no cgroup hands down the CPU controller");
});

test.each([
  [1, { "cgroup.procs": "7", "cpu.cfs_period_us": "100000", "cpu.cfs_quota_us": "10000" }],
  [2, { "cgroup.procs": "7", "cpu.max": "10000 100000" }],
])("a quota of version %i is set in a new cgroup, which is then removed", (version, files) => {
  const quota = new Quota({ version, parent: cgroups({}) });
  quota.add(7);
  quota.limitTo(0.1);
  const names = readdirSync(quota.folder);
  expect(Object.fromEntries(names.map((name) => [name, readFileSync(join(quota.folder, name), "utf8")]))).toEqual(
    files,
  );
  for (const name of names) rmSync(join(quota.folder, name));
  quota[Symbol.dispose]();
  expect(existsSync(quota.folder)).toBe(false);
});
