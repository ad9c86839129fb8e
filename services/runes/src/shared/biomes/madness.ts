import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Biome } from "../effect.ts";

/** A mirror land: a spell cast from it lays the opposite element. */
export const madness: Biome = {
  element: Element.MADNESS,
  impact: () => ({ damage: 1 }),
  reshapes: {
    [Terrain.FOREST]: Terrain.FLAMES,
    [Terrain.ROCK]: Terrain.FOREST,
    [Terrain.WATER]: Terrain.MIST,
    [Terrain.ICE]: Terrain.WATER,
  },
  casting: { mirrored: true },
};
