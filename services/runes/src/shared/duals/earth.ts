import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Raises rock wherever nobody stands, and fills what is wet or broken. */
export const earth: Effect = {
  element: Element.EARTH,
  impact: () => ({ damage: 3 }),
  reshapes: {
    [Terrain.GROUND]: Terrain.ROCK,
    [Terrain.MIST]: Terrain.ROCK,
    [Terrain.WATER]: Terrain.GROUND,
    [Terrain.ACID]: Terrain.GROUND,
    [Terrain.CRACKED]: Terrain.GROUND,
  },
};
