import { AT_REST, FULL_TILT, type Input } from "../inputs.ts";
import type { SentinelRun } from "../sentinel/sentinel.ts";
import { isHidden, METRE, ticksToWave } from "../sentinel/twists.ts";

/** A third of a second, which is slow for a person. */
const REACTION_TICKS = 20;
const FORWARD: Input = { x: 0, y: -FULL_TILT, special: false };

export function sentinelPlayer(): (run: SentinelRun) => Input {
  let held = AT_REST;
  return (run) => {
    const { gaze, twist, distance } = run;
    if (gaze.elapsed >= REACTION_TICKS) held = gaze.phase === "away" ? FORWARD : AT_REST;
    if (ticksToWave(run) <= REACTION_TICKS) return AT_REST;
    return isHidden(run) && isHidden({ twist, distance: distance + METRE }) ? FORWARD : held;
  };
}
