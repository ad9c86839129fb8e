import { AT_REST, FULL_TILT, type Input } from "../inputs.ts";
import type { SentinelRun } from "../sentinel/sentinel.ts";

/** A third of a second, which is slow for a person. */
const REACTION_TICKS = 20;
const FORWARD: Input = { x: 0, y: -FULL_TILT, special: false };

export function sentinelPlayer(): (run: SentinelRun) => Input {
  let held = AT_REST;
  return ({ gaze }) => {
    if (gaze.elapsed >= REACTION_TICKS) held = gaze.phase === "away" ? FORWARD : AT_REST;
    return held;
  };
}
