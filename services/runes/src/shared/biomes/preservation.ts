import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Biome } from "../effect.ts";

/** Amber, in which a mage is hard to hurt and cannot be pushed. */
export const preservation: Biome = {
  element: Element.PRESERVATION,
  impact: () => ({ damage: 1 }),
  reshapes: {
    [Terrain.WATER]: Terrain.ICE,
    [Terrain.ACID]: Terrain.ICE,
    [Terrain.CRACKED]: Terrain.GROUND,
    [Terrain.FLAMES]: Terrain.GROUND,
  },
  standing: { armour: 1, anchors: true },
};
