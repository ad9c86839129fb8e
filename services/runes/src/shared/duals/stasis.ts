import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Holds a mage against this turn's pushes and wards them against later blows. */
export const stasis: Effect = {
  element: Element.STASIS,
  impact: () => ({ ward: 2, anchors: true }),
  reshapes: { [Terrain.FLAMES]: Terrain.GROUND, [Terrain.CRACKED]: Terrain.GROUND },
};
