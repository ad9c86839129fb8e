import type { Difficulty } from "@orrery/protocol/territory/v1/play";
import { announce, type Point, type Rules, type Run } from "./run.ts";
import { atDifficulty, clamp } from "./setup.ts";

export interface Score {
  readonly base: number;
  readonly timeBonus: number;
  /** For combos. */
  readonly streakBonus: number;
  readonly perfectBonus: number;
  readonly total: number;
}

/** The most that speed brings, and also what a run with no mistake brings. */
const BONUS = { easy: 40, normal: 100, hard: 175 };
const COMBO_PERCENT_PER_LINK = 6;
const LONGEST_PAID_COMBO = 5;

/** `links` counts the gains in a row before this one. */
function comboPoints({ pointsPerGain }: Rules, links: number): number {
  return Math.floor((pointsPerGain * COMBO_PERCENT_PER_LINK * Math.min(links, LONGEST_PAID_COMBO) + 50) / 100);
}

export function gain(run: Run, kind: "gain" | "defeat", at: Point): void {
  const extra = comboPoints(run.rules, run.combo);
  run.basePoints += run.rules.pointsPerGain;
  run.comboPoints += extra;
  run.combo++;
  run.bestCombo = Math.max(run.bestCombo, run.combo);
  announce(run, kind, at, run.rules.pointsPerGain + extra);
}

export function scoreOf(run: Run, difficulty: Difficulty): Score {
  const { limitTicks, parTicks } = run.rules;
  const bonus = run.ending === "passed" ? atDifficulty(BONUS, difficulty) : 0;
  const timeBonus = clamp(Math.floor((bonus * (limitTicks - run.tick)) / (limitTicks - parTicks)), 0, bonus);
  const perfectBonus = run.mistakes === 0 ? bonus : 0;
  const total = run.basePoints + run.comboPoints + timeBonus + perfectBonus;
  return { base: run.basePoints, timeBonus, streakBonus: run.comboPoints, perfectBonus, total };
}

export function highestScore(rules: Rules, difficulty: Difficulty): number {
  let total = 2 * atDifficulty(BONUS, difficulty);
  for (let links = 0; links < rules.mostGains; links++) total += rules.pointsPerGain + comboPoints(rules, links);
  return total;
}
