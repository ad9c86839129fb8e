import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { type Achievement, CellState } from "@orrery/protocol/territory/v1/play";
import { ARTIFACTS } from "./hiding.ts";
import { isCompleted, type Journey } from "./journey-state.ts";
import { skillsOf } from "./skills.ts";

const WHOLE_WORLD_COINS_PER_CELL = 25;
const MOST_WHOLE_WORLD_COINS = 5000;

export const TEAM_PLAYER: Achievement = { name: "team_player", coins: 100 };

const FEATS: readonly [name: string, coins: number, isDone: (journey: Journey) => boolean][] = [
  ["first_cell", 100, ({ cells }) => Object.values(cells).some(isCompleted)],
  ["first_mastery", 200, ({ cells }) => Object.values(cells).some(({ state }) => state === CellState.MASTERED)],
  ["first_fragment", 100, ({ fragments }) => fragments.length > 0],
  ["all_rounder", 300, (journey) => skillsOf(journey).every(({ rank }) => rank > 0)],
  ["codex", 500, ({ artifacts }) => artifacts.includes(Artifact.CODEX)],
  ["eye", 500, ({ artifacts }) => artifacts.includes(Artifact.EYE)],
  ["compass", 500, ({ artifacts }) => artifacts.includes(Artifact.COMPASS)],
  ["three_guardians", 1000, ({ artifacts }) => artifacts.length === ARTIFACTS.length],
];

export function wholeWorldCoins(cellCount: number): number {
  return Math.min(cellCount * WHOLE_WORLD_COINS_PER_CELL, MOST_WHOLE_WORLD_COINS);
}

/** What a journey has just earned, `others` included. Each achievement is earned once in each world. */
export function newAchievements(journey: Journey, others: readonly Achievement[]): Achievement[] {
  const isNew = (name: string): boolean => !journey.achievements.some((had) => had.name === name);
  const feats = FEATS.filter(([name, , isDone]) => isNew(name) && isDone(journey));
  return [
    ...feats.map(([name, coins]) => ({ name, coins })),
    ...others.filter(({ name, coins }) => coins > 0 && isNew(name)),
  ];
}
