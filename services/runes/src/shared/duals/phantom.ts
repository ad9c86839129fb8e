import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Its victim and its caster change places. It leaves a mist that shortens spells. */
export const phantom: Effect = {
  element: Element.PHANTOM,
  impact: () => ({ damage: 1, swaps: true }),
  reshapes: { [Terrain.GROUND]: Terrain.MIST },
};
