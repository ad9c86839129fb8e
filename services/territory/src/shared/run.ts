import type { Difficulty, Twist } from "@orrery/protocol/territory/v1/play";
import type { Input } from "./inputs.ts";
import type { Setup } from "./setup.ts";

/** Lives, strikes or shields: the third mistake ends any game, unless a teammate has helped. */
export const MOST_MISTAKES = 3;

/** What every game states for a difficulty and level. */
export interface Rules {
  /** Orbs, metres or stars needed to pass. */
  readonly goal: number;
  readonly limitTicks: number;
  /** A run this quick takes the whole time bonus. */
  readonly parTicks: number;
  /** The points for one gain, and the most gains that a run can hold. */
  readonly pointsPerGain: number;
  readonly mostGains: number;
}

export type Ending = "passed" | "out_of_lives" | "out_of_time" | "short_of_goal";

/** Something for the screen to celebrate or mourn, at a place in the game's own units. */
export interface Happening {
  readonly kind: "gain" | "defeat" | "hit" | "power" | "setback" | "mistake";
  readonly x: number;
  readonly y: number;
  readonly points: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The state of a run. It is changed in place, since a replay takes thousands of ticks and holds up the server. */
export interface Run<Own extends Rules = Rules> {
  readonly rules: Own;
  readonly twist: Twist | undefined;
  /** The mistake that ends it. */
  lives: number;
  tick: number;
  ending: Ending | undefined;
  done: number;
  mistakes: number;
  combo: number;
  bestCombo: number;
  basePoints: number;
  comboPoints: number;
  /** Those of the latest tick. */
  readonly happenings: Happening[];
}

export interface Simulation<State extends Run = Run> {
  rules(difficulty: Difficulty, level: number, twist?: Twist): State["rules"];
  start(setup: Setup): State;
  move(run: State, input: Input): void;
}

export function newRun<Own extends Rules>(rules: Own, { twist, spareLives = 0 }: Setup): Run<Own> {
  const counts = { tick: 0, done: 0, mistakes: 0, combo: 0, bestCombo: 0, basePoints: 0, comboPoints: 0 };
  return { rules, twist, lives: MOST_MISTAKES + spareLives, ending: undefined, happenings: [], ...counts };
}

export function step<State extends Run>(simulation: Simulation<State>, run: State, input: Input): void {
  if (run.happenings.length > 0) run.happenings.length = 0;
  run.tick++;
  simulation.move(run, input);
  if (run.tick >= run.rules.limitTicks) run.ending ??= "out_of_time";
}

export function announce(run: Run, kind: Happening["kind"], { x, y }: Point, points = 0): void {
  run.happenings.push({ kind, x, y, points });
}

export function stumble(run: Run, at: Point): void {
  run.mistakes++;
  run.combo = 0;
  announce(run, "mistake", at);
  if (run.mistakes >= run.lives) run.ending ??= "out_of_lives";
}

export function isWithin(one: Point, other: Point, reach: number): boolean {
  const [dx, dy] = [one.x - other.x, one.y - other.y];
  return dx * dx + dy * dy < reach * reach;
}
