import { Direction, Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Biome } from "../effect.ts";
import { columnOf, rowOf, SHIFTS, type Shift, STILL } from "../grid.ts";

/** A flood whose current carries a mage one cell clockwise round the arena each turn. */
export const maelstrom: Biome = {
  element: Element.MAELSTROM,
  impact: () => ({ damage: 1 }),
  reshapes: {
    [Terrain.GROUND]: Terrain.WATER,
    [Terrain.CRACKED]: Terrain.WATER,
    [Terrain.FLAMES]: Terrain.WATER,
    [Terrain.ICE]: Terrain.WATER,
  },
  drift(cell: number, size: number): Shift {
    const centre = (size - 1) / 2;
    const [x, y] = [columnOf(cell, size) - centre, rowOf(cell, size) - centre];
    if (y <= x && y < -x) return SHIFTS[Direction.EAST];
    if (x >= -y && x > y) return SHIFTS[Direction.SOUTH];
    if (y >= x && y > -x) return SHIFTS[Direction.WEST];
    return x < 0 ? SHIFTS[Direction.NORTH] : STILL;
  },
};
