import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Biome } from "../effect.ts";

/** Dust, in which no flower grows back. */
export const entropy: Biome = {
  element: Element.ENTROPY,
  impact: () => ({ damage: 1 }),
  reshapes: {
    [Terrain.ROCK]: Terrain.GROUND,
    [Terrain.FOREST]: Terrain.MIST,
    [Terrain.FLAMES]: Terrain.GROUND,
    [Terrain.ICE]: Terrain.WATER,
  },
  barren: true,
};
