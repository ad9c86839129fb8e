import { Random } from "@orrery/rules";
import { expect, test } from "vitest";
import { isWalkable, neighboursOf, newArena } from "../shared/index.ts";
import { generateMap, MAPS_BY_LOT, startingCells } from "./maps.ts";

const mapOf = (kind, size, seed) => newArena(size, generateMap(kind, size, new Random(seed)), []).terrain;

test.each(MAPS_BY_LOT)(
  "%s of any size looks the same from each start, and every start can walk to the others",
  (kind) => {
    for (let size = 9; size <= 32; size++) {
      const terrain = mapOf(kind, size, `${size}`);
      expect(terrain.map((_, cell) => terrain[(cell % size) * size + size - 1 - Math.floor(cell / size)])).toEqual(
        terrain,
      );
      const starts = startingCells(4, size, new Random("lot"));
      const reached = new Set([starts[0]]);
      for (const cell of reached)
        for (const next of neighboursOf(cell, size)) if (isWalkable(terrain[next])) reached.add(next);
      expect(new Set(starts.filter((cell) => reached.has(cell))).size, `size ${size}`).toBe(4);
    }
  },
);

test("each kind of map has terrain of its own, and each seed its own layout", () => {
  const mixes = MAPS_BY_LOT.map((kind) => [...new Set(mapOf(kind, 32, "one"))].sort().join());
  expect(new Set(mixes).size).toBe(MAPS_BY_LOT.length);
  for (const kind of MAPS_BY_LOT) expect(mapOf(kind, 11, "one")).not.toEqual(mapOf(kind, 11, "two"));
});

test.each([2, 3, 4])("starting cells go by lot among %i players", (players) => {
  const random = new Random("lot");
  const draws = Array.from({ length: 1000 }, () => startingCells(players, 11, random));
  for (let seat = 0; seat < players; seat++) {
    const counts = [...Map.groupBy(draws, (cells) => cells[seat]).values()].map(({ length }) => length);
    expect(counts.filter((count) => Math.abs(count - 250) < 50)).toHaveLength(4);
  }
});
