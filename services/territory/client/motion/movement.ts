import { clamp, FULL_TILT } from "../../src/shared/index.ts";

export type Vector = readonly [number, number, number];

export interface Movement {
  /** In m/s², without gravity. */
  readonly acceleration: Vector;
  /** In degrees a second. */
  readonly rotation: Vector;
}

export const NO_MOVEMENT: Movement = { acceleration: [0, 0, 0], rotation: [0, 0, 0] };

/** A phone held still in the hand stays under half of each. */
const MOVING_ACCELERATION = 0.75;
const MOVING_ROTATION = 20;
/** Capped before it is smoothed, so that one knock is not movement, and stillness shows as fast after any effort. */
const MOST_UNREST = 3.5;
const SMOOTHING = 0.2;
const STILL_AGAIN = 0.75;

/** 1 is the edge between a steady hand and a moving one. */
export function unrestOf({ acceleration, rotation }: Movement): number {
  return Math.max(Math.hypot(...acceleration) / MOVING_ACCELERATION, Math.hypot(...rotation) / MOVING_ROTATION);
}

export class FreezeDetector {
  #unrest = 0;
  /** 0 when still, and up to `FULL_TILT` for brisk movement. */
  pace = 0;

  /** A `tolerance` above 1 forgives a less steady hand. */
  tick(movement: Movement, tolerance: number): void {
    this.#unrest += (Math.min(MOST_UNREST, unrestOf(movement) / tolerance) - this.#unrest) * SMOOTHING;
    const isMoving = this.#unrest > (this.pace > 0 ? STILL_AGAIN : 1);
    this.pace = isMoving ? clamp(Math.round(1.5 * this.#unrest), 1, FULL_TILT) : 0;
  }
}

const JOLT_ACCELERATION = 11;
const JOLTS_IN_A_SHAKE = 3;
const LONGEST_SWING_TICKS = 18;

/** A shake is hard jolts in turn one way and the other, which neither a bump nor a quick tilt gives. */
export class ShakeDetector {
  #last: Vector = [0, 0, 0];
  #jolts = 0;
  #ticksSince = 0;

  /** True on the tick that completes a shake. */
  tick({ acceleration }: Movement): boolean {
    if (++this.#ticksSince > LONGEST_SWING_TICKS) this.#jolts = 0;
    if (Math.hypot(...acceleration) < JOLT_ACCELERATION) return false;
    const along = acceleration.reduce((sum, part, axis) => sum + part * (this.#last[axis] ?? 0), 0);
    if (this.#jolts > 0 && along >= 0) return false;
    this.#last = acceleration;
    this.#ticksSince = 0;
    this.#jolts = (this.#jolts + 1) % JOLTS_IN_A_SHAKE;
    return this.#jolts === 0;
  }
}

const GRAVITY_SMOOTHING = 0.15;

/** For a phone with no gyroscope, which reports acceleration only with gravity in it. */
export class GravityFilter {
  #gravity: Vector | undefined;

  without([x, y, z]: Vector): Vector {
    const [gx, gy, gz] = this.#gravity ?? [x, y, z];
    const rest = [x - gx, y - gy, z - gz] as const;
    this.#gravity = [
      gx + rest[0] * GRAVITY_SMOOTHING,
      gy + rest[1] * GRAVITY_SMOOTHING,
      gz + rest[2] * GRAVITY_SMOOTHING,
    ];
    return rest;
  }
}
