import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Floods the ground, ready for Storm or Frost, and washes poison away. */
export const water: Effect = {
  element: Element.WATER,
  impact: () => ({ damage: 2, cleanses: true, momentum: 1 }),
  reshapes: {
    [Terrain.GROUND]: Terrain.WATER,
    [Terrain.CRACKED]: Terrain.WATER,
    [Terrain.ACID]: Terrain.WATER,
    [Terrain.FLAMES]: Terrain.MIST,
  },
};
