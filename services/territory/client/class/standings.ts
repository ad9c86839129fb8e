import { storedByWorld } from "../stored-by-world.ts";
import { type Standing, standingText } from "./goal-words.ts";

/** As each world's map last showed it, for the lists of worlds. */
export const standings = storedByWorld<Standing>("standing");

/** Undefined for a world with no assignment. */
export function goalText(worldId: string): string | undefined {
  const standing = standings.get(worldId);
  return standing && standingText(standing);
}
