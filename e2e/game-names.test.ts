import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, findGames } from "@orrery/local";
import { expect, test } from "vitest";

const SOURCE = [
  "{libs,services,e2e,deploy,proto,seeds}/**/*.{ts,tsx,js,css,html,json,proto}",
  "{package.json,biome.json,vitest.config.ts,tsconfig*.json,turbo.json}",
];
const NOT_SOURCE = ["**/{node_modules,dist,generated,recordings,peers}/**"];
/** The key of a setting that accounts still hold. */
const STORED = '"deduction.chime"';

const games = findGames();
const ownFolders = games.map((game) => `{services,proto/orrery,seeds}/${game}/**`);

/** Only a game with bots for the crowd: a new one may well be called by a common word, or by an example's name. */
const names = games.filter((game) => globSync(`services/${game}/test/crowd.ts`, { cwd: CHECKOUT }).length > 0);

test.each(names)("no code outside the games' folders names %s", (game) => {
  const files = globSync(SOURCE, { cwd: CHECKOUT, exclude: [...NOT_SOURCE, ...ownFolders] });
  expect(files).toContain("services/web/package.json");
  const textOf = (file) => `${file} ${readFileSync(join(CHECKOUT, file), "utf8").replaceAll(STORED, "")}`;
  expect(files.filter((file) => new RegExp(`\\b${game}`, "i").test(textOf(file)))).toEqual([]);
});
