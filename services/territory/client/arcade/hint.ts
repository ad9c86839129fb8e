import type { Game } from "../../src/shared/index.ts";
import { sensorState } from "../motion/sensors.ts";
import { gameWords } from "./messages.ts";

/** How to steer, with what this player is most likely to use. */
export function steeringHint(game: Game): string {
  const { hints } = gameWords(game);
  if (sensorState.value === "on") return hints.motion;
  return matchMedia("(pointer: coarse)").matches ? hints.touch : hints.keys;
}
