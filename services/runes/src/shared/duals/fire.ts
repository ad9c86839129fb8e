import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** The hardest blow, and harder still among trees, which it sets alight. */
export const fire: Effect = {
  element: Element.FIRE,
  impact: (terrain) => ({ damage: terrain === Terrain.FOREST ? 6 : 4 }),
  reshapes: { [Terrain.FOREST]: Terrain.FLAMES, [Terrain.ICE]: Terrain.WATER, [Terrain.WATER]: Terrain.MIST },
};
