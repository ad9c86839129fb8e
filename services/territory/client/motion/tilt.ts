import { clamp, FULL_TILT } from "../../src/shared/index.ts";

/** How the screen leans, in degrees: to the right, and towards the player. */
export interface Posture {
  readonly roll: number;
  readonly pitch: number;
}

const RADIANS = Math.PI / 180;
/** The share of a change that passes in one tick: jitter dies out, and a real lean is half through in 30 ms. */
const SMOOTHING = 0.35;
const DEAD_ZONE = 0.15;
/** In steps. Without it, a hand resting on a boundary would flicker between two. */
const STICKINESS = 0.2;

/**
 * How far the screen is turned from the sensors' axes. The standard angle will not do in Safari: an iPad counts it from
 * landscape though its sensors count from portrait, and iOS 16 counts it the other way round.
 */
export function screenAngleOf(view: { orientation?: number; screen: { orientation?: { angle: number } } }): number {
  return view.orientation ?? view.screen.orientation?.angle ?? 0;
}

/**
 * Goes through the direction of gravity, because `beta` and `gamma` jump when a phone is upright. The result is in the
 * screen's frame, so one calibration serves portrait and landscape.
 */
export function postureOf(beta: number, gamma: number, screenAngle: number): Posture {
  const [b, g, turn] = [beta * RADIANS, gamma * RADIANS, screenAngle * RADIANS];
  const [x, y, z] = [-Math.cos(b) * Math.sin(g), Math.sin(b), Math.cos(b) * Math.cos(g)];
  const right = x * Math.cos(turn) - y * Math.sin(turn);
  const up = x * Math.sin(turn) + y * Math.cos(turn);
  return { roll: Math.asin(clamp(-right, -1, 1)) / RADIANS, pitch: Math.atan2(up, z) / RADIANS };
}

/** The shorter way round, for someone who plays lying on their back. */
export const degreesFrom = (from: number, to: number): number => ((to - from + 540) % 360) - 180;

/** One direction of tilt, filtered. */
export class Axis {
  /** From -1 to 1. */
  lean = 0;
  step = 0;

  /** `share` is 1 for a full tilt. */
  tick(share: number): void {
    this.lean += (clamp(share, -1, 1) - this.lean) * SMOOTHING;
    const beyond = Math.max(0, Math.abs(this.lean) - DEAD_ZONE) / (1 - DEAD_ZONE);
    const exact = Math.sign(this.lean) * beyond * FULL_TILT;
    if (Math.abs(exact - this.step) > 0.5 + STICKINESS) this.step = Math.round(exact) || 0;
  }
}
