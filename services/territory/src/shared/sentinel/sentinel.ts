import { Random } from "@orrery/rules";
import { FULL_TILT } from "../inputs.ts";
import { announce, newRun, type Run, type Simulation, stumble } from "../run.ts";
import { gain } from "../scoring.ts";
import { clamp } from "../setup.ts";
import { BEACONS, type Gaze, lookAway, nextGaze, type SentinelRules, sentinelRules } from "./gaze.ts";
import { isHidden, METRE, ticksToWave, twisted } from "./twists.ts";

const SPEEDING_UP = 2;
/** The eye takes a moment to focus, which makes up for the time that a phone takes to tell that it is still. */
export const GRACE_TICKS = 9;
const THROWN_BACK = 4 * METRE;

export interface SentinelRun extends Run<SentinelRules> {
  readonly random: Random;
  gaze: Gaze;
  distance: number;
  speed: number;
  beaconsLit: number;
  /** Held by the gaze until it ends, so one look is one strike at most. */
  isCaught: boolean;
}

export const beaconDistance = ({ goal }: SentinelRules, beacon: number): number => (beacon * goal * METRE) / BEACONS;

function throwBack(run: SentinelRun): void {
  Object.assign(run, { speed: 0, distance: Math.max(0, run.distance - THROWN_BACK) });
}

export const sentinel: Simulation<SentinelRun> = {
  rules: (difficulty, level, twist) => twisted(sentinelRules(difficulty, level), twist),

  start(setup) {
    const rules = sentinel.rules(setup.difficulty, setup.level, setup.twist);
    const random = new Random(setup.seed);
    const gaze = lookAway(rules, random, false);
    return { ...newRun(rules, setup), random, gaze, distance: 0, speed: 0, beaconsLit: 0, isCaught: false };
  },

  move(run, { x, y }) {
    if (++run.gaze.elapsed >= run.gaze.ticks) {
      run.gaze = nextGaze(run.gaze, run.rules, run.random);
      run.isCaught = false;
    }
    const { topSpeed, braking, belt } = run.rules;
    // Movement of any kind is a step forward.
    const wanted = run.isCaught ? 0 : (Math.max(Math.abs(x), Math.abs(y)) * topSpeed) / FULL_TILT;
    run.speed = clamp(wanted, run.speed - braking, run.speed + SPEEDING_UP);
    run.distance = Math.max(0, run.distance + (run.speed || -belt));
    if (run.speed > 0 && run.gaze.phase === "watching" && run.gaze.elapsed >= GRACE_TICKS && !isHidden(run)) {
      stumble(run, { x: 0, y: run.distance });
      run.isCaught = true;
      throwBack(run);
    } else if (run.speed > 0 && ticksToWave(run) === 0) {
      announce(run, "setback", { x: 0, y: run.distance });
      throwBack(run);
    }
    run.done = Math.floor(run.distance / METRE);
    if (run.distance < beaconDistance(run.rules, run.beaconsLit + 1)) return;
    gain(run, "gain", { x: 0, y: run.distance });
    if (++run.beaconsLit === BEACONS) run.ending = "passed";
  },
};
