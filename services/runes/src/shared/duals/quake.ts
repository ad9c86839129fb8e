import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Cracks the ground, and drops cracked ground into the chasm with whoever stands on it. */
export const quake: Effect = {
  element: Element.QUAKE,
  impact: () => ({ damage: 3 }),
  reshapes: {
    [Terrain.GROUND]: Terrain.CRACKED,
    [Terrain.CRACKED]: Terrain.CHASM,
    [Terrain.ROCK]: Terrain.GROUND,
    [Terrain.ICE]: Terrain.WATER,
  },
};
