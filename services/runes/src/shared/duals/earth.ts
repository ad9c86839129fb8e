import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Builds walls of rock, and crushes a mage against them. */
export const earth: Effect = {
  element: Element.EARTH,
  impact: () => ({ damage: 2, crush: 2 }),
  reshapes: {
    [Terrain.GROUND]: Terrain.ROCK,
    [Terrain.MIST]: Terrain.ROCK,
    [Terrain.WATER]: Terrain.GROUND,
    [Terrain.ACID]: Terrain.GROUND,
    [Terrain.CRACKED]: Terrain.GROUND,
  },
};
