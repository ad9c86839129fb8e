import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Sends any push two cells farther, and shatters what is brittle. */
export const force: Effect = {
  element: Element.FORCE,
  impact: () => ({ damage: 3, momentum: 2 }),
  reshapes: { [Terrain.ROCK]: Terrain.CRACKED, [Terrain.ICE]: Terrain.GROUND },
};
