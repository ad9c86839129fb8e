import { CellState, Difficulty } from "@orrery/protocol/territory/v1/play";
import { Random } from "@orrery/rules";
import { expect, test } from "vitest";
import { Trip } from "../../test/trip.ts";
import { readDrawing } from "./drawing.ts";
import { progressOf } from "./exploration.ts";

const ISLE = `
 b c h
d a e i
 f g j`;

test("only the start is open at first", () => {
  expect(new Trip(ISLE).picture).toBe(`
 . . .
. o . .
 . . .`);
});

test("completing a cell opens its six neighbours and no other", () => {
  expect(new Trip(ISLE).complete("a").picture).toBe(`
 o o .
o # o .
 o o .`);
});

test("an unseen cell, or one that is not on the map, cannot be played", () => {
  new Trip(ISLE).start("e").thenRefused("cell_unseen");
  for (const cellId of ["", "__proto__", "8f2830828052d25"]) new Trip(ISLE).start(cellId).thenRefused("cell_not_found");
});

test("failing opens nothing", () => {
  expect(new Trip("a b").start("a").answer("rrww").picture).toBe("o .");
});

test("a perfect run on Normal masters a cell however slow it is, and one on Easy does not however quick", () => {
  expect(new Trip("a b").start("a").answer("rrrr", 20_000).picture).toBe("* o");
  expect(new Trip("a b").start("a", Difficulty.EASY).answer("rrr").picture).toBe("# o");
});

test("a crossing opens an island, from either end", () => {
  const crossing = ["b", "c"] as const;
  expect(new Trip("a b   c d", { crossing }).complete("ab").picture).toBe("# #   o .");
  expect(new Trip("a b   c d", { crossing, start: "c" }).complete("c").picture).toBe(". o   # o");
});

test("a new edition opens new cells beside completed ones, and closes none", () => {
  const trip = new Trip("a b").complete("ab").publish("a b c d");
  expect(trip.picture).toBe("# # o .");
  const moved = new Trip("a b c").start("a").answer("wwww").publish("a b c", { start: "c" });
  expect(moved.picture).toBe("o . o");
});

test("a cell that leaves the map keeps its level and comes back as it was", () => {
  const trip = new Trip("a b c").complete("abc").publish("a b");
  const progress = progressOf(trip.state.cells, (cellId) => trip.world.board.has(cellId));
  expect(progress).toMatchObject({ completedCells: 2, level: 2, levelFromCells: 2, nextLevelAtCells: 8 });
  expect(trip.publish("a b c").picture).toBe("# # #");
});

test.for([1, 2, 3, 4, 5])("in random play %i, no cell or best goes back, and coins stay within the bests", (seed) => {
  const random = new Random(`play ${seed}`);
  const trip = new Trip(ISLE);
  const states: CellState[] = [CellState.AVAILABLE, CellState.COMPLETED, CellState.MASTERED];
  for (let turn = 0; turn < 40; turn++) {
    const before = trip.viewing.outlook.seen;
    trip.start(random.pick([...before.keys()]), random.pick([Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD]));
    while (!trip.attempt.result) trip.answer(random.pick([..."rrrrwt"]), random.below(9000));
    for (const [cellId, { state, bestScore }] of before) {
      const after = trip.state.cells[cellId];
      expect(states.indexOf(after.state)).toBeGreaterThanOrEqual(states.indexOf(state));
      expect(after.bestScore).toBeGreaterThanOrEqual(bestScore);
    }
  }
  const earned = trip.rewards
    .filter(({ reason }) => reason === "territory.quiz")
    .reduce((sum, { coins }) => sum + coins, 0);
  expect(earned).toBeGreaterThan(0);
  expect(earned).toBeLessThanOrEqual(progressOf(trip.state.cells, () => true).totalScore);
  expect(new Set(trip.rewards.map(({ cause }) => cause)).size).toBe(trip.rewards.length);
});

test("a drawing whose rows are not staggered is refused with the row", () => {
  expect(() => readDrawing("a b\nc d")).toThrow('row 2: "c" is out of line');
});
