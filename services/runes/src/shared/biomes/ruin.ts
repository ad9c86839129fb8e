import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Biome } from "../effect.ts";

/** Rubble, where every wound is worse and the ground is one Quake from giving way. */
export const ruin: Biome = {
  element: Element.RUIN,
  impact: () => ({ damage: 1 }),
  reshapes: { [Terrain.GROUND]: Terrain.CRACKED, [Terrain.ROCK]: Terrain.CRACKED, [Terrain.ICE]: Terrain.CRACKED },
  standing: { armour: -1 },
};
