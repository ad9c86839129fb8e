import { Difficulty, Twist } from "@orrery/protocol/territory/v1/play";
import { Random } from "@orrery/rules";
import { gridDisk, latLngToCell } from "h3-js";
import { expect, test } from "vitest";
import { loadBuiltInWorld } from "../seeds/built-in-world.ts";
import { TWISTS } from "../shared/index.ts";
import { Board } from "./board.ts";
import { challengeOn } from "./challenge.ts";
import { publish } from "./editing/worlds.fixtures.ts";
import { setupOf } from "./mini-games.ts";
import { twistOn } from "./twist.ts";

const { chart, plan, questions } = loadBuiltInWorld();
const world = publish({ chart, plan, questions });
const games = chart.cells.filter(({ cellId }) => !world.layout.quizSite(cellId));

test("each region of the island has a twist of its own", () => {
  const twists = games.map(({ cellId, regionId }) => `${regionId} ${challengeOn(world, cellId, 0).twist}`);
  expect([...new Set(twists)].sort()).toEqual([
    `harbour ${Twist.TIDE}`,
    `isles ${Twist.ECHO}`,
    `peaks ${Twist.ICE}`,
    `sands ${Twist.SAND}`,
    `vale ${Twist.CLOCKWORK}`,
    `wood ${Twist.FOREST}`,
  ]);
});

test("a world without regions has every twist", () => {
  const cells = gridDisk(latLngToCell(48.39, -4.48, 9), 7).map((cellId) => ({ cellId }));
  const board = new Board({ cells, regions: [], crossings: [] });
  expect(new Set(cells.map(({ cellId }) => twistOn(board, cellId)))).toEqual(new Set(TWISTS));
});

test("a ticket of 0.1.0 plays with no twist, and a later release's is not played", () => {
  const setupAt = (miniGameRulesVersion) => {
    const conditions = { seed: "s", level: 1, shuffle: new Random("s"), miniGameRulesVersion };
    return setupOf(challengeOn(world, games[0].cellId, 0).pin(conditions).value, Difficulty.EASY);
  };
  expect(setupAt(1)).toMatchObject({ seed: "s", twist: undefined });
  expect([setupAt(2).twist, setupAt(3)]).toEqual([Twist.ICE, undefined]);
});
