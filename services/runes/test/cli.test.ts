import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const MAIN = fileURLToPath(new URL("main.ts", import.meta.resolve("@orrery/cli")));
const orrery = (line) => spawnSync(process.execPath, [MAIN, ...line.split(" ")], { encoding: "utf8" });

test.each([
  ["life DEATH", "Void"],
  ["Fire Frost", null],
])("rules combine %s", (names, result) => {
  expect(JSON.parse(orrery(`rules combine ${names} --json`).stdout)).toEqual({ result });
});

test("an unknown element fails with the list of the 26, which keeps the secret", () => {
  const { status, stdout, stderr } = orrery("rules combine Fire Lava --json");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/"Lava" is not an element.*Maelstrom/);
  expect(stderr).not.toMatch(/void/i);
});

test("simulate runes counts wins by seat, and a seed always prints the same", () => {
  const [first, second] = [1, 2].map(() => orrery("simulate runes --games 3 --seed 7 --players 3 --json").stdout);
  const { games, finished, wins, draws } = JSON.parse(first);
  expect([games, finished, wins.length, wins[0] + wins[1] + wins[2] + draws]).toEqual([3, 3, 3, 3]);
  expect(second).toBe(first);
});
