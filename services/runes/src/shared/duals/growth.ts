import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Heals, and raises a forest to shelter in. */
export const growth: Effect = {
  element: Element.GROWTH,
  impact: () => ({ healing: 3 }),
  reshapes: { [Terrain.GROUND]: Terrain.FOREST, [Terrain.CRACKED]: Terrain.FOREST },
};
