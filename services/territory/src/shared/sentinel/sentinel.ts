import { Random } from "@orrery/rules";
import { FULL_TILT } from "../inputs.ts";
import { newRun, type Run, type Simulation, stumble } from "../run.ts";
import { gain } from "../scoring.ts";
import { clamp } from "../setup.ts";
import { BEACONS, type Gaze, lookAway, nextGaze, type SentinelRules, sentinelRules } from "./gaze.ts";

export const METRE = 720;
/** Four metres a second. It takes 0.4 s to reach and 0.2 s to lose. */
export const TOP_SPEED = 48;
const SPEEDING_UP = 2;
const BRAKING = 4;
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

export const sentinel: Simulation<SentinelRun> = {
  rules: sentinelRules,

  start({ seed, difficulty, level }) {
    const rules = sentinelRules(difficulty, level);
    const random = new Random(seed);
    const gaze = lookAway(rules, random, false);
    return { ...newRun(rules), random, gaze, distance: 0, speed: 0, beaconsLit: 0, isCaught: false };
  },

  move(run, { x, y }) {
    if (++run.gaze.elapsed >= run.gaze.ticks) {
      run.gaze = nextGaze(run.gaze, run.rules, run.random);
      run.isCaught = false;
    }
    // Movement of any kind is a step forward.
    const wanted = run.isCaught ? 0 : (Math.max(Math.abs(x), Math.abs(y)) * TOP_SPEED) / FULL_TILT;
    run.speed = clamp(wanted, run.speed - BRAKING, run.speed + SPEEDING_UP);
    run.distance += run.speed;
    if (run.speed > 0 && run.gaze.phase === "watching" && run.gaze.elapsed >= GRACE_TICKS) {
      stumble(run, { x: 0, y: run.distance });
      Object.assign(run, { isCaught: true, speed: 0, distance: Math.max(0, run.distance - THROWN_BACK) });
    }
    run.done = Math.floor(run.distance / METRE);
    if (run.distance < beaconDistance(run.rules, run.beaconsLit + 1)) return;
    gain(run, "gain", { x: 0, y: run.distance });
    if (++run.beaconsLit === BEACONS) run.ending = "passed";
  },
};
