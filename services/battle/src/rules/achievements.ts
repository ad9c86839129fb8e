import { type Achievements, achieved, type Reward } from "@orrery/match/rules";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import { RunMode } from "@orrery/protocol/battle/v1/run";
import type { Reading } from "./table.ts";

const ACHIEVEMENTS: Achievements<[reading: Reading, hasWon: boolean]> = {
  daily: { coins: 50, isEarned: ({ run }) => run.setup.mode === RunMode.DAILY },
  first_boss: { coins: 100, isEarned: ({ run }) => run.tallies.boss > 0 },
  elites: { coins: 150, isEarned: ({ run }) => run.tallies.elite >= 3 },
  flawless: { coins: 150, isEarned: ({ run }) => run.tallies.flawless >= 5 },
  victory: { coins: 300, isEarned: (_, hasWon) => hasWon },
  summit: {
    coins: 1000,
    isEarned: ({ run, catalog }, hasWon) => hasWon && run.setup.difficulty === catalog.content.difficulties.length,
  },
};

export function achievements(reading: Reading, outcome: Outcome): Reward[] {
  const { playerId, mode } = reading.run.setup;
  // An imported set can hold cards that win any fight.
  if (outcome === Outcome.ABANDONED || mode === RunMode.UNRANKED) return [];
  return achieved({ game: "battle", playerId }, ACHIEVEMENTS, reading, outcome === Outcome.VICTORY);
}
