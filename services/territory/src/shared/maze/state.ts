import type { Difficulty, Twist } from "@orrery/protocol/territory/v1/play";
import type { Random } from "@orrery/rules";
import type { Rules, Run } from "../run.ts";
import { atDifficulty, atLevel, seconds } from "../setup.ts";
import type { Layout } from "./layout.ts";
import type { Player, Walker } from "./walker.ts";

export const LANTERNS = 2;
const LEVEL_OF_EXTRA_SPIRIT = 6;

export interface MazeRules extends Rules {
  readonly columns: number;
  readonly rows: number;
  /** Walls knocked through, which make escape easier. */
  readonly shortcuts: number;
  /** The orbs come in this many lots, each once the last is gathered. */
  readonly waves: number;
  readonly spirits: number;
  readonly spiritSpeed: number;
  /** How often a spirit takes the best turn. */
  readonly cunningPercent: number;
  readonly frightTicks: number;
}

export interface Spirit extends Walker {
  /** A hunter follows the player, an ambusher heads them off, and a warden makes for the orb that they want. */
  readonly nature: "hunter" | "ambusher" | "warden";
  readonly home: number;
  /** A sleeping spirit is harmless. */
  sleepTicks: number;
  frightTicks: number;
}

export interface MazeRun extends Run<MazeRules> {
  readonly random: Random;
  readonly layout: Layout;
  readonly player: Player;
  readonly spirits: readonly Spirit[];
  readonly orbs: Set<number>;
  readonly lanterns: Set<number>;
  readonly dunes: ReadonlySet<number>;
  /** Where each firefly came from at its last hop. */
  readonly hops: Map<number, number>;
  lastGainTick: number;
  lastWaveTick: number;
}

const SIZES = {
  easy: { columns: 6, rows: 8, shortcuts: 8, goal: 12, pointsPerGain: 12, par: 18, limit: 75 },
  normal: { columns: 8, rows: 10, shortcuts: 12, goal: 20, pointsPerGain: 20, par: 30, limit: 100 },
  hard: { columns: 9, rows: 12, shortcuts: 16, goal: 28, pointsPerGain: 25, par: 45, limit: 120 },
};
/** With a twist, a maze is played in waves. */
const LONG_SIZES = {
  easy: { ...SIZES.easy, columns: 7, rows: 9, shortcuts: 10, goal: 18, waves: 3, par: 32, limit: 100 },
  normal: { ...SIZES.normal, waves: 2, par: 42, limit: 115 },
  hard: { ...SIZES.hard, waves: 1 },
};
const DANGERS = {
  easy: { spirits: 1, speed: 26, cunning: 55, fright: 7 },
  normal: { spirits: 2, speed: 33, cunning: 65, fright: 6 },
  hard: { spirits: 3, speed: 37, cunning: 75, fright: 5 },
};

export function mazeRules(difficulty: Difficulty, level: number, twist?: Twist): MazeRules {
  const { par, limit, shortcuts, ...size } = twist
    ? atDifficulty(LONG_SIZES, difficulty)
    : { ...atDifficulty(SIZES, difficulty), waves: 1 };
  const danger = atDifficulty(DANGERS, difficulty);
  const spirits = danger.spirits + (level >= LEVEL_OF_EXTRA_SPIRIT ? 1 : 0);
  return {
    ...size,
    spirits,
    mostGains: size.goal + LANTERNS * spirits,
    parTicks: seconds(par),
    limitTicks: seconds(limit),
    shortcuts: atLevel(shortcuts, level, -2),
    spiritSpeed: atLevel(danger.speed, level, 2),
    cunningPercent: atLevel(danger.cunning, level, 2),
    frightTicks: atLevel(seconds(danger.fright), level, -3),
  };
}

export function nearestOrb({ layout, orbs }: MazeRun, from: number): number | undefined {
  let nearest: number | undefined;
  for (const orb of orbs) {
    if (nearest === undefined || layout.distance(orb, from) < layout.distance(nearest, from)) nearest = orb;
  }
  return nearest;
}
