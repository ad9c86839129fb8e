import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Biome } from "../effect.ts";

/** A blight that drains whoever stands in it. */
export const death: Biome = {
  element: Element.DEATH,
  impact: () => ({ damage: 2 }),
  reshapes: { [Terrain.FOREST]: Terrain.GROUND, [Terrain.WATER]: Terrain.ACID },
  standing: { damage: 1 },
};
