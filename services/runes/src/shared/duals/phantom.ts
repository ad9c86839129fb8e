import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Wilts a flower of every kind, and leaves a mist that shortens spells. */
export const phantom: Effect = {
  element: Element.PHANTOM,
  impact: () => ({ damage: 3, wilts: 1 }),
  reshapes: { [Terrain.GROUND]: Terrain.MIST },
};
