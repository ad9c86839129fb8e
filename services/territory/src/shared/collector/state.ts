import type { Difficulty } from "@orrery/protocol/territory/v1/play";
import type { Random } from "@orrery/rules";
import type { Rules, Run } from "../run.ts";
import { atDifficulty, atLevel, seconds } from "../setup.ts";

/** Sixteenths of a pixel, on a field of 360 by 480. */
export const PIXEL = 16;
export const WIDTH = 360 * PIXEL;
export const HEIGHT = 480 * PIXEL;
/** The stars that charge a nova. */
export const FULL_CHARGE = 8;
export const LEVIATHAN_STARS = 3;

export interface CollectorRules extends Rules {
  /** Those before the leviathan. */
  readonly waves: number;
  readonly foesPerWave: number;
  readonly foeSpeed: number;
  /** How many kinds of foe there may be, the simplest first. */
  readonly foeKinds: number;
  readonly shotSpeed: number;
  readonly reloadTicks: number;
  readonly leviathanHealth: number;
}

export interface Body {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export type FoeKind = "drifter" | "weaver" | "gunner" | "diver" | "leviathan";

export interface Foe extends Body {
  readonly kind: FoeKind;
  readonly radius: number;
  health: number;
  age: number;
  /** When it was last hit. */
  hitTick: number;
}

export interface CollectorRun extends Run<CollectorRules> {
  readonly random: Random;
  readonly ship: Body;
  readonly foes: Foe[];
  /** The ship fires bolts, and foes fire shots. */
  readonly bolts: Body[];
  readonly shots: Body[];
  readonly stars: Body[];
  /** How many have begun, the leviathan included. */
  wave: number;
  charge: number;
  shieldTicks: number;
}

const SIZES = {
  easy: { waves: 3, foesPerWave: 4, goal: 8, pointsPerGain: 5, par: 18, limit: 60 },
  normal: { waves: 4, foesPerWave: 6, goal: 18, pointsPerGain: 8, par: 30, limit: 80 },
  hard: { waves: 5, foesPerWave: 7, goal: 25, pointsPerGain: 10, par: 40, limit: 100 },
};
const DANGERS = {
  easy: { speed: 15, kinds: 2, shot: 28, reload: 130, health: 10 },
  normal: { speed: 16, kinds: 3, shot: 34, reload: 110, health: 22 },
  hard: { speed: 18, kinds: 4, shot: 40, reload: 95, health: 32 },
};
const LEVEL_OF_EXTRA_KIND = 6;

export function collectorRules(difficulty: Difficulty, level: number): CollectorRules {
  const { par, limit, ...size } = atDifficulty(SIZES, difficulty);
  const danger = atDifficulty(DANGERS, difficulty);
  return {
    ...size,
    mostGains: 2 * size.waves * size.foesPerWave + 1 + LEVIATHAN_STARS,
    parTicks: seconds(par),
    limitTicks: seconds(limit),
    foeSpeed: atLevel(danger.speed, level, 2),
    foeKinds: danger.kinds + (level >= LEVEL_OF_EXTRA_KIND ? 1 : 0),
    shotSpeed: atLevel(danger.shot, level, 2),
    reloadTicks: atLevel(danger.reload, level, -2),
    leviathanHealth: danger.health,
  };
}

/** Drops in place the bodies for which `stays` is false. */
export function keep<Item>(bodies: Item[], stays: (body: Item) => boolean): void {
  let kept = 0;
  for (const body of bodies) if (stays(body)) bodies[kept++] = body;
  if (kept < bodies.length) bodies.length = kept;
}

/** Moves a body, and tells whether it is still on the field. */
export function fly(body: Body): boolean {
  body.x += body.vx;
  body.y += body.vy;
  return body.x >= 0 && body.x <= WIDTH && body.y >= 0 && body.y <= HEIGHT;
}
