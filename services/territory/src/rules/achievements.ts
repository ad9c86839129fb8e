import type { Stakes } from "@orrery/protocol/territory/v1/journey_events";
import { type Achievement, CellState } from "@orrery/protocol/territory/v1/play";
import type { Journey } from "./journey-state.ts";

const FIRST_CELL_COINS = 100;
const FIRST_MASTERY_COINS = 200;
const WHOLE_WORLD_COINS_PER_CELL = 25;
const MOST_WHOLE_WORLD_COINS = 5000;

export function wholeWorldCoins(cellCount: number): number {
  return Math.min(cellCount * WHOLE_WORLD_COINS_PER_CELL, MOST_WHOLE_WORLD_COINS);
}

/** What a pass that leaves its cell in `state` earns. Each achievement is earned once in each world. */
export function newAchievements(journey: Journey, stakes: Stakes, state: CellState): Achievement[] {
  const offered = [
    { name: "first_cell", coins: FIRST_CELL_COINS },
    { name: "first_mastery", coins: state === CellState.MASTERED ? FIRST_MASTERY_COINS : 0 },
    { name: "whole_world", coins: stakes.wholeWorldCoins },
  ];
  return offered.filter(({ name, coins }) => coins > 0 && !journey.achievements.some((had) => had.name === name));
}
