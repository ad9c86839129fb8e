import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Biome } from "../effect.ts";

/** A garden that heals whoever stands in it. */
export const life: Biome = {
  element: Element.LIFE,
  impact: () => ({ healing: 1 }),
  reshapes: {
    [Terrain.CRACKED]: Terrain.FOREST,
    [Terrain.FLAMES]: Terrain.FOREST,
    [Terrain.MIST]: Terrain.FOREST,
    [Terrain.ACID]: Terrain.WATER,
  },
  standing: { healing: 1 },
};
