import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Poisons for three turns, and rots forest. */
export const decay: Effect = {
  element: Element.DECAY,
  impact: () => ({ damage: 2, poison: 3 }),
  reshapes: { [Terrain.FOREST]: Terrain.GROUND },
};
