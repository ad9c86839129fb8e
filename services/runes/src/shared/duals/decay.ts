import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Effect } from "../effect.ts";

/** Goes on hurting for four turns, wherever its victim runs. */
export const decay: Effect = {
  element: Element.DECAY,
  impact: () => ({ damage: 1, poison: 4 }),
  reshapes: { [Terrain.FOREST]: Terrain.GROUND },
};
