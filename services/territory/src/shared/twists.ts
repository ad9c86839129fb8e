import { Twist } from "@orrery/protocol/territory/v1/play";
import { seconds } from "./setup.ts";

/** In the order that a world's regions take them, the gentlest first. */
export const TWISTS = [Twist.TIDE, Twist.FOREST, Twist.CLOCKWORK, Twist.ICE, Twist.SAND, Twist.ECHO] as const;

const BEAT_TICKS = seconds(1) - 12;

/** Clockwork rests for one beat and moves for the next. */
export const isOnBeat = (tick: number): boolean => Math.floor(tick / BEAT_TICKS) % 2 === 1;

/** Rises evenly from 0 to `height`, and falls again, once in `periodTicks`. */
export function swell(tick: number, periodTicks: number, height: number): number {
  const phase = tick % periodTicks;
  return Math.floor((2 * (height + 1) * Math.min(phase, periodTicks - 1 - phase)) / periodTicks);
}
