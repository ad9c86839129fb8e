import { Difficulty, type MiniGame, type Twist } from "@orrery/protocol/territory/v1/play";

/** Raise it with any change that gives the same inputs another outcome. */
export const RULES_VERSION = 2;
/** Version 1, which 0.1.0 stored, is today's games with no twist. */
const FIRST_TWISTED_VERSION = 2;
export const TICKS_PER_SECOND = 60;
/** The games stop getting harder here. */
export const TOP_LEVEL = 11;

export const GAMES = ["maze", "sentinel", "collector"] as const;
export type Game = (typeof GAMES)[number];

/** With the inputs, this decides everything about a run. */
export interface Setup {
  readonly game: Game;
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly level: number;
  /** Shows the way in the maze. It changes no outcome. */
  readonly compass: boolean;
  readonly twist?: Twist | undefined;
  /** On top of the three that everyone has. */
  readonly spareLives?: number | undefined;
}

/** Undefined when today's games would play it differently. */
export function setupFrom(game: Game, difficulty: Difficulty, miniGame: MiniGame | undefined): Setup | undefined {
  if (!miniGame || miniGame.rulesVersion < 1 || miniGame.rulesVersion > RULES_VERSION) return undefined;
  const { seed, level, compass, spareLives, rulesVersion } = miniGame;
  const twist = rulesVersion >= FIRST_TWISTED_VERSION ? miniGame.twist : undefined;
  return { game, difficulty, seed, level, compass, twist, spareLives };
}

export interface ByDifficulty<Value> {
  readonly easy: Value;
  readonly normal: Value;
  readonly hard: Value;
}

export function atDifficulty<Value>(values: ByDifficulty<Value>, difficulty: Difficulty): Value {
  if (difficulty === Difficulty.EASY) return values.easy;
  if (difficulty === Difficulty.NORMAL) return values.normal;
  if (difficulty === Difficulty.HARD) return values.hard;
  throw new RangeError(`A mini-game has no difficulty ${difficulty}`);
}

export const clamp = (value: number, lowest: number, highest: number): number =>
  Math.max(lowest, Math.min(highest, value));

/** `value` at level 1, changed by `percentPerLevel` for each level after it. */
export function atLevel(value: number, level: number, percentPerLevel: number): number {
  return Math.floor((value * (100 + (clamp(level, 1, TOP_LEVEL) - 1) * percentPerLevel)) / 100);
}

export const seconds = (count: number): number => count * TICKS_PER_SECOND;
export const toMs = (ticks: number): number => Math.floor((ticks * 1000) / TICKS_PER_SECOND);
