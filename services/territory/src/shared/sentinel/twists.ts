import { Twist } from "@orrery/protocol/territory/v1/play";
import { seconds } from "../setup.ts";
import type { SentinelRules } from "./gaze.ts";

export const METRE = 720;
const WAVE_TICKS = seconds(7);
export const WAVE_WARNING_TICKS = seconds(1);
/** In metres: each stretch of road ends in a thicket. */
export const STRETCH = 18;
export const THICKET = 7;

/** What a twist changes of the rules for a difficulty and level. */
export function twisted(rules: SentinelRules, twist: Twist | undefined): SentinelRules {
  const { shortestAwayTicks, longestAwayTicks, warningTicks } = rules;
  const beat = (shortestAwayTicks + longestAwayTicks) >> 1;
  switch (twist) {
    case Twist.CLOCKWORK:
      return { ...rules, shortestAwayTicks: beat, longestAwayTicks: beat, feintPercent: 0, belt: 8 };
    case Twist.ICE:
      return { ...rules, topSpeed: 60, braking: 2, warningTicks: warningTicks + 12 };
    case Twist.SAND:
      return { ...rules, feintPercent: 75 };
    case Twist.ECHO:
      return {
        ...rules,
        shortestAwayTicks: shortestAwayTicks + beat,
        longestAwayTicks: longestAwayTicks + beat,
        feintPercent: 0,
        echoes: true,
      };
    default:
      return rules;
  }
}

/** Until the tide's next wave reaches the runner. It is 0 as one does. */
export function ticksToWave({ twist, tick }: { twist?: Twist; tick: number }): number {
  return twist === Twist.TIDE ? WAVE_TICKS - 1 - (tick % WAVE_TICKS) : Infinity;
}

export function isHidden({ twist, distance }: { twist?: Twist; distance: number }): boolean {
  return twist === Twist.FOREST && Math.floor(distance / METRE) % STRETCH >= STRETCH - THICKET;
}
