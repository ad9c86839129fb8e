import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Washes away the runes beside it and all that clings to a mage, and floods the ground for Storm. */
export const water: Effect = {
  element: Element.WATER,
  impact: () => ({ damage: 1, cleanses: true }),
  washes: true,
  reshapes: {
    [Terrain.GROUND]: Terrain.WATER,
    [Terrain.CRACKED]: Terrain.WATER,
    [Terrain.ACID]: Terrain.WATER,
    [Terrain.FLAMES]: Terrain.MIST,
  },
};
