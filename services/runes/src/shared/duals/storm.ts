import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Weak on land. In water it strikes everyone, however far that runs. */
export const storm: Effect = {
  element: Element.STORM,
  impact: (terrain) => ({ damage: terrain === Terrain.WATER ? 5 : 2 }),
  reshapes: { [Terrain.MIST]: Terrain.GROUND },
};
