import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Pins a mage for a turn, which leaves a counter-spell as their only defence. */
export const frost: Effect = {
  element: Element.FROST,
  impact: () => ({ damage: 2, roots: true }),
  reshapes: { [Terrain.WATER]: Terrain.ICE, [Terrain.MIST]: Terrain.ICE, [Terrain.FLAMES]: Terrain.GROUND },
};
