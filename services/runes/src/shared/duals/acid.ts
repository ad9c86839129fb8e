import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Eats through wards and rock, and leaves a pool that goes on hurting. */
export const acid: Effect = {
  element: Element.ACID,
  impact: () => ({ damage: 3, corrodes: true }),
  reshapes: { [Terrain.GROUND]: Terrain.ACID, [Terrain.WATER]: Terrain.ACID, [Terrain.ROCK]: Terrain.GROUND },
};
