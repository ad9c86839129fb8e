import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Opens a mage to the next blow, and leaves a pool that drives them towards it. */
export const acid: Effect = {
  element: Element.ACID,
  impact: () => ({ damage: 2, corrodes: true }),
  reshapes: { [Terrain.GROUND]: Terrain.ACID, [Terrain.WATER]: Terrain.ACID, [Terrain.ROCK]: Terrain.GROUND },
};
