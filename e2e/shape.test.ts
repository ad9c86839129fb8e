import { globSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findGames } from "@orrery/local";
import { expect, test } from "vitest";

const SERVICES = join(import.meta.dirname, "../services");
const PLACES = ["main.ts", "cli.ts", "rules", "shared", "handlers", "projections", "seeds", "commands", "importing"];

const read = (path) => readFileSync(join(SERVICES, path), "utf8");
const services = globSync("*/package.json", { cwd: SERVICES })
  .filter((path) => JSON.parse(read(path)).orrery?.role === "service")
  .map((path) => dirname(path));

test("the wallet and every game are among those checked", () => {
  expect(services).toEqual(expect.arrayContaining(["wallet", ...findGames()]));
});

test.each(services)("%s keeps its code in the places that docs/runtime.md lists", (name) => {
  const strays = readdirSync(join(SERVICES, name, "src")).filter(
    (entry) => !PLACES.includes(entry) && entry[0] !== ".",
  );
  expect(strays).toEqual([]);
});

test.each(services)("%s defines its read models in projections/", (name) => {
  const elsewhere = globSync(`${name}/src/**/*.ts`, { cwd: SERVICES, exclude: ["*/src/projections/**"] });
  expect(elsewhere.filter((path) => /: Projection</.test(read(path)))).toEqual([]);
});
