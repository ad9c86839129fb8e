import { expect, test } from "vitest";
import { AT_REST } from "../inputs.ts";
import { hold, RIGHT, setupOf, UP } from "../setups.fixtures.ts";
import { compassWay, maze } from "./maze.ts";
import { walk } from "./walker.ts";

const start = (seed = "vesper") => maze.start(setupOf("maze", { seed }));

function withSpiritOnPlayer(run) {
  const { cell } = run.player;
  Object.assign(run.spirits[0], { cell, heading: run.layout.exits(cell)[0], progress: 0, sleepTicks: 0 });
  return run;
}

test("every cell can be reached, and none is a dead end", () => {
  for (let seed = 0; seed < 30; seed++) {
    const { layout } = start(String(seed));
    const cells = [...Array(layout.size).keys()];
    expect(cells.filter((cell) => layout.distance(cell, 0) === 0)).toEqual([0]);
    expect(cells.filter((cell) => layout.exits(cell).length < 2)).toEqual([]);
  }
});

test("a spirit costs one life and the combo, and then all spirits go home to sleep", () => {
  const run = Object.assign(withSpiritOnPlayer(start()), { combo: 4 });
  hold(maze, run, AT_REST, 60);
  expect(run).toMatchObject({ mistakes: 1, combo: 0 });
  expect(run.spirits.every(({ cell, home, sleepTicks }) => cell === home && sleepTicks > 0)).toBe(true);
});

test("after a lantern, meeting a spirit scores", () => {
  const run = withSpiritOnPlayer(start());
  run.lanterns.add(run.player.cell);
  hold(maze, run, AT_REST);
  expect(run).toMatchObject({ mistakes: 0, basePoints: 20, done: 0 });
});

test("orbs within two seconds of each other make a combo", () => {
  const run = start();
  const comboAfter = (ticks) => {
    hold(maze, run, AT_REST, ticks);
    run.orbs.add(run.player.cell);
    hold(maze, run, AT_REST);
    return run.combo;
  };
  expect([comboAfter(0), comboAfter(110), comboAfter(130)]).toEqual([1, 2, 1]);
  expect(run.comboPoints).toBe(1);
});

test("the Compass leads along corridors to the nearest orb", () => {
  const run = start();
  const way = compassWay(run);
  const nearest = Math.min(...[...run.orbs].map((orb) => run.layout.distance(run.player.cell, orb)));
  expect([way[0], way.length - 1, run.orbs.has(way.at(-1))]).toEqual([run.player.cell, nearest, true]);
  expect(way.slice(1).every((cell, index) => run.layout.distance(cell, way[index]) === 1)).toBe(true);
});

// A corridor through cells 10 to 13, with a way up from 12 to 2.
const corridor = {
  isOpen: (cell, way) => ({ 10: [1], 11: [1, 3], 12: [0, 1, 3], 13: [3], 2: [2] })[cell].includes(way),
  beyond: (cell, way) => cell + [-10, 1, 10, -1][way],
};

test.each([
  ["asked for early waits for the opening", 5, 2],
  ["asked for a tenth of a second late is still taken", 42, 2],
  ["asked for much too late is missed", 48, 13],
])("a turn %s", (_, ticksRight, end) => {
  const player = { cell: 10, heading: 1, progress: 0, isMoving: false };
  for (let tick = 0; tick < 100; tick++) walk(corridor, player, tick < ticksRight ? RIGHT : UP);
  expect(player).toMatchObject({ cell: end, progress: 0, isMoving: false });
});
