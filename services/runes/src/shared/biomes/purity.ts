import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Biome } from "../effect.ts";

/** Scoured ground, where nothing clings to a mage and strong spells come cheaper. */
export const purity: Biome = {
  element: Element.PURITY,
  impact: () => ({ damage: 1 }),
  reshapes: {
    [Terrain.FOREST]: Terrain.GROUND,
    [Terrain.FLAMES]: Terrain.GROUND,
    [Terrain.MIST]: Terrain.GROUND,
    [Terrain.ACID]: Terrain.WATER,
  },
  standing: { cleanses: true },
  casting: { discount: 1 },
};
