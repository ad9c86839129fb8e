import type { Figure } from "../drawing.ts";
import { DESERT_LEADERS } from "./desert-leaders.ts";
import { DESERT_LORDS } from "./desert-lords.ts";
import { SPHERE_LEADERS } from "./sphere-leaders.ts";
import { SPHERE_LORDS } from "./sphere-lords.ts";
import { WOOD_LEADERS } from "./wood-leaders.ts";
import { WOOD_LORDS } from "./wood-lords.ts";

/** By the enemy's key. */
export const FIGURES: ReadonlyMap<string, Figure> = new Map(
  [WOOD_LEADERS, WOOD_LORDS, DESERT_LEADERS, DESERT_LORDS, SPHERE_LEADERS, SPHERE_LORDS].flatMap(Object.entries),
);
