import { cpSync, globSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";
import { expect, onTestFinished, test } from "vitest";
import { addGame } from "./add-game.ts";

const READ_BY_THE_COMMAND = [
  "{package-lock.json,docs/reference,deploy/compose,deploy/helm/orrery/values.yaml}",
  "{proto/orrery/platform,{libs,services}/*/package.json}",
  "services/web/client/*/routes.*",
];
const nothingMore = async () => {};

function smallCheckout() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  for (const file of globSync(READ_BY_THE_COMMAND, { cwd: CHECKOUT })) {
    cpSync(join(CHECKOUT, file), join(path, file), { recursive: true });
  }
  mkdirSync(join(path, "node_modules/@orrery"), { recursive: true });
  const read = (file) => (statSync(join(path, file)).isFile() ? readFileSync(join(path, file), "utf8") : "a folder");
  const contents = () => Object.fromEntries(globSync("**", { cwd: path }).map((file) => [file, read(file)]));
  return { path, read, contents };
}

test("a bad name is refused with the reason, and nothing is written", async () => {
  const { path, contents } = smallCheckout();
  mkdirSync(join(path, "services/chess/client"), { recursive: true });
  writeFileSync(join(path, "services/chess/client/game.ts"), 'defineGame({ screens: { "/trophies": load } });');
  const before = contents();
  for (const [name, reason] of [
    ["tic-tac-toe", 'Try "tictactoe"'],
    ["Échecs", 'Try "echecs"'],
    ["../up", "lower-case letters and digits"],
    ["", "2 to 22"],
    ["ok\n", "2 to 22"],
    ["a".repeat(23), "2 to 22"],
    ["2048", "starts with a letter"],
    ["wallet", "services/wallet exists"],
    ["match", "libs/match exists"],
    ["platform", "proto/orrery/platform exists"],
    ["postgres", "platform.yml uses it"],
    ["grafana", "telemetry.yml uses it"],
    ["shop", "routes.tsx uses it"],
    ["trophies", "chess/client/game.ts uses it"],
    ["public", "reserved by PostgreSQL"],
    ["off", "reserved by YAML"],
    ["migrate", "reserved by the deployments"],
  ]) {
    await expect(addGame(name, path, nothingMore), name).rejects.toThrow(reason);
  }
  expect(contents()).toEqual(before);
});

test("a copy keeps nothing of the template's name, and the result lists all that changed", async () => {
  const { path, read, contents } = smallCheckout();
  const before = contents();
  const { created, changed } = await addGame("sample4", path, nothingMore);
  const differing = Object.entries(contents()).filter(([file, text]) => text !== before[file] && text !== "a folder");
  expect(differing.map(([file]) => file).sort()).toEqual([...created, ...changed].sort());
  expect(created.filter((file) => /starter/i.test(file + read(file)))).toEqual([]);
  expect(read("deploy/compose/services.yml")).toContain("sample4=sample4:8080");
  await expect(addGame("sample4", path, nothingMore)).rejects.toThrow("is taken");
});

test("a tool that fails halfway leaves nothing behind", async () => {
  const { path, contents } = smallCheckout();
  const before = contents();
  const failing = async () => {
    symlinkSync("../../services/sample4", join(path, "node_modules/@orrery/sample4"));
    rmSync(join(path, "docs/reference"), { recursive: true });
    throw new Error("The disk is full.");
  };
  await expect(addGame("sample4", path, failing)).rejects.toThrow("nothing of it is left. The disk is full.");
  expect(contents()).toEqual(before);
});

test("a listing that has been rewritten is named before anything is written", async () => {
  const { path, contents } = smallCheckout();
  writeFileSync(join(path, "deploy/helm/orrery/values.yaml"), "services: {}\n");
  const before = contents();
  await expect(addGame("sample4", path, nothingMore)).rejects.toThrow("values.yaml must have 2 passages");
  expect(contents()).toEqual(before);
});
