import { Difficulty, type Twist } from "@orrery/protocol/territory/v1/play";
import { collector } from "./collector/collector.ts";
import { maze } from "./maze/maze.ts";
import type { Simulation } from "./run.ts";
import { highestScore } from "./scoring.ts";
import { sentinel } from "./sentinel/sentinel.ts";
import { type Game, toMs } from "./setup.ts";

export const SIMULATIONS: Readonly<Record<Game, Simulation>> = { maze, sentinel, collector };

/** What to tell a player before they start. */
export interface Terms {
  readonly estimatedMs: number;
  readonly limitMs: number;
  readonly highestScore: number;
  readonly goal: number;
}

const ESTIMATE_STEP_MS = 5000;

export function terms(game: Game, difficulty: Difficulty, level: number, twist?: Twist): Terms {
  const rules = SIMULATIONS[game].rules(difficulty, level, twist);
  const usualMs = toMs(rules.parTicks + (rules.limitTicks - rules.parTicks) / 3);
  return {
    estimatedMs: Math.round(usualMs / ESTIMATE_STEP_MS) * ESTIMATE_STEP_MS,
    limitMs: toMs(rules.limitTicks),
    highestScore: highestScore(rules, difficulty),
    goal: rules.goal,
  };
}

/** Shares of Normal's highest score, which a run on Normal with no mistake reaches. */
const MASTERY_PERCENT: Readonly<Record<Game, number>> = { maze: 70, sentinel: 90, collector: 80 };

export function masteryScore(game: Game): number {
  return 10 * Math.floor((terms(game, Difficulty.NORMAL, 1).highestScore * MASTERY_PERCENT[game]) / 1000);
}
