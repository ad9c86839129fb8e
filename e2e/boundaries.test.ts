import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CHECKOUT } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";
import { beforeAll, expect, test } from "vitest";

const IMPORTS = "noRestrictedImports";
const GLOBALS = "noRestrictedGlobals";

const REFUSED = [
  ["services/wallet/src", 'export * from "@orrery/identity";', IMPORTS],
  ["services/wallet/src", 'export * from "@orrery/chess/src/board.ts";', IMPORTS],
  ["services/wallet/src", 'export * from "../../identity/src/sessions.ts";', IMPORTS],
  ["services/wallet/src/shop", 'export const late = import("../../../identity/src/sessions.ts");', IMPORTS],
  ["services/web/client", 'export * from "../../chess/src/rules/board.ts";', IMPORTS],
  ["libs/bus/src", 'export * from "@orrery/wallet";', IMPORTS],
  ["libs/bus/src", 'export * from "../../../services/wallet/src/ledger.ts";', IMPORTS],
  ["services/wallet/src/rules", 'export * from "node:fs";', IMPORTS],
  ["services/wallet/src/rules", 'export * from "kysely";', IMPORTS],
  ["services/wallet/src/rules", 'export * from "@orrery/runtime";', IMPORTS],
  ["services/wallet/src/rules", 'export * from "@orrery/protocol/grpc";', IMPORTS],
  ["services/wallet/src/rules", 'export * from "../handlers/store.ts";', IMPORTS],
  ["services/wallet/src/rules/roles", 'export * from "../../handlers/store.ts";', IMPORTS],
  ["services/wallet/src/rules/roles/night", 'export * from "../../../handlers/store.ts";', IMPORTS],
  ["libs/rules/src", 'export * from "node:crypto";', IMPORTS],
  ["libs/rules/src", "export const now = Date.now();", GLOBALS],
  ["services/wallet/src/rules", "export const now = new Date();", GLOBALS],
  ["services/wallet/src/rules", "export const home = process.env.HOME;", GLOBALS],
  ["services/wallet/src/rules", "export const timer = setTimeout(() => 1, 1);", GLOBALS],
  ["services/wallet/src/rules", 'export const page = fetch("/");', GLOBALS],
  ["services/wallet/src/rules/roles", "export const roll = Math.random();", "noJsRestrictedProperties"],
  ["services/web/client", 'export * from "node:fs";', "noNodejsModules"],
  ["services/wallet/src", 'export * from "playwright-core";', "noUndeclaredDependencies"],
];

const ALLOWED = [
  ["services/wallet/src", 'export * from "@orrery/runtime";'],
  ["services/wallet/src", "export const now = Date.now();"],
  ["services/wallet/src/shop", 'export * from "../rules/account.ts";'],
  ["services/web/test", 'export * from "../src/files.ts";'],
  ["services/wallet/src/rules", 'export * from "@orrery/protocol/wallet/v1/events";'],
  ["services/wallet/src/rules", 'export * from "./roles/seer.ts";'],
  ["services/wallet/src/rules/roles", 'export * from "../account.ts";'],
  ["services/wallet/src/rules/roles/night", 'export * from "../../account.ts";'],
  ["services/wallet/src/rules", "export const half = Math.floor(3 / 2);"],
];

const SAMPLES = [...REFUSED, ...ALLOWED];
const pathOf = (folder, code) => `${folder}/sample-${SAMPLES.findIndex(([f, c]) => f === folder && c === code)}.ts`;
let diagnostics = [];

beforeAll(async () => {
  const scratch = scratchFolder();
  for (const name of ["biome.json", ".gitignore", "services/wallet/package.json"]) {
    cpSync(join(CHECKOUT, name), join(scratch.path, name));
  }
  for (const [folder, code] of SAMPLES) {
    const path = join(scratch.path, pathOf(folder, code));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${code}\n`);
  }
  const args = ["lint", "--reporter=json", "--max-diagnostics=none"];
  const { stdout } = spawnSync(join(CHECKOUT, "node_modules/.bin/biome"), args, {
    cwd: scratch.path,
    encoding: "utf8",
  });
  diagnostics = JSON.parse(stdout).diagnostics;
  await scratch.remove();
});

const brokenRules = (folder, code) =>
  diagnostics
    .filter(({ location }) => location.path === pathOf(folder, code))
    .map(({ category }) => category.split("/").at(-1));

test.each(REFUSED)("lint refuses, in %s: %s", (folder, code, rule) => {
  expect(brokenRules(folder, code)).toContain(rule);
});

test.each(ALLOWED)("lint allows, in %s: %s", (folder, code) => {
  expect(brokenRules(folder, code)).toEqual([]);
});
