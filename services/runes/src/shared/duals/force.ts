import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Hurls a mage three cells or more, into whatever is there. */
export const force: Effect = {
  element: Element.FORCE,
  impact: () => ({ damage: 1, hurls: true, momentum: 2 }),
  reshapes: { [Terrain.ROCK]: Terrain.CRACKED, [Terrain.ICE]: Terrain.GROUND },
};
