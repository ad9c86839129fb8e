import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Nothing hurts or moves a mage this turn, and a ward stays with them. */
export const stasis: Effect = {
  element: Element.STASIS,
  impact: () => ({ shields: true, ward: 2, anchors: true }),
  reshapes: { [Terrain.FLAMES]: Terrain.GROUND, [Terrain.CRACKED]: Terrain.GROUND },
};
