import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Strikes everyone in the water that it touches, however far that runs, and blows mist away. */
export const storm: Effect = {
  element: Element.STORM,
  impact: (terrain) => ({ damage: terrain === Terrain.WATER ? 4 : 3 }),
  reshapes: { [Terrain.MIST]: Terrain.GROUND },
};
