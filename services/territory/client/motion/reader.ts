import { clamp, type Game, type Input } from "../../src/shared/index.ts";
import { FreezeDetector, type Movement, ShakeDetector, unrestOf } from "./movement.ts";
import { Axis, degreesFrom, type Posture } from "./tilt.ts";

/** The latest that the sensors have said. */
export interface Sample {
  readonly posture: Posture;
  readonly movement: Movement;
}

/** The player's resting position, and how much their hand trembles there: 1 for a steady one. */
export interface Calibration extends Posture {
  readonly tremor: number;
}

export const USUAL_HOLD: Calibration = { roll: 0, pitch: 40, tremor: 1 };

export const SENSITIVITIES = {
  low: { fullTiltDegrees: 26, tolerance: 1.5 },
  medium: { fullTiltDegrees: 18, tolerance: 1 },
  high: { fullTiltDegrees: 11, tolerance: 0.8 },
};
export type Sensitivity = keyof typeof SENSITIVITIES;

export interface Reading {
  /** From -1 to 1, for showing. */
  readonly leanX: number;
  readonly leanY: number;
  /** In the steps that the games take. */
  readonly x: number;
  readonly y: number;
  readonly pace: number;
  /** Stays true for a moment, long enough to be seen. */
  readonly isShaken: boolean;
}

const SHAKEN_TICKS = 30;
const MOST_TREMOR = 2.5;

/** Filters by the tick, not by the event: a phone at rest sends no orientation, and rates differ between phones. */
export class MotionReader {
  readonly #x = new Axis();
  readonly #y = new Axis();
  readonly #freeze = new FreezeDetector();
  readonly #shake = new ShakeDetector();
  #shakenTicks = 0;

  tick({ posture, movement }: Sample, calibration: Calibration, sensitivity: Sensitivity): Reading {
    const { fullTiltDegrees, tolerance } = SENSITIVITIES[sensitivity];
    const [x, y] = [this.#x, this.#y];
    x.tick(degreesFrom(calibration.roll, posture.roll) / fullTiltDegrees);
    y.tick(degreesFrom(calibration.pitch, posture.pitch) / fullTiltDegrees);
    this.#freeze.tick(movement, tolerance * calibration.tremor);
    this.#shakenTicks = this.#shake.tick(movement) ? SHAKEN_TICKS : Math.max(0, this.#shakenTicks - 1);
    const isShaken = this.#shakenTicks > 0;
    return { leanX: x.lean, leanY: y.lean, x: x.step, y: y.step, pace: this.#freeze.pace, isShaken };
  }
}

/** Takes medians, which ignore the jolt of the tap that asked for it. */
export function calibrationOf(samples: readonly Sample[]): Calibration {
  const median = (of: (sample: Sample) => number): number =>
    samples.map(of).sort((one, other) => one - other)[samples.length >> 1] ?? 0;
  const first = samples[0]?.posture.pitch ?? 0;
  return {
    roll: median(({ posture }) => posture.roll),
    pitch: degreesFrom(0, first + median(({ posture }) => degreesFrom(first, posture.pitch))),
    tremor: clamp(2.5 * median(({ movement }) => unrestOf(movement)), 1, MOST_TREMOR),
  };
}

/** Before the sentinel any movement is a step forward, whichever way the phone leans. */
export function inputOf(game: Game, { x, y, pace, isShaken }: Reading): Input {
  return game === "sentinel" ? { x: 0, y: 0 - pace, special: false } : { x, y, special: isShaken };
}
