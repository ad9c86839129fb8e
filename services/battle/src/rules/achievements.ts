import { Outcome } from "@orrery/protocol/battle/v1/log";
import { RunMode } from "@orrery/protocol/battle/v1/run";
import { type RewardEarned, RewardKind } from "@orrery/protocol/platform/v1/rewards";
import type { Reading } from "./table.ts";

/** What a finished run has achieved. The causes name no run, so the wallet pays each once in a player's life. */
export function achievements({ run, catalog }: Reading, outcome: Outcome): (RewardEarned & { type: "RewardEarned" })[] {
  const { playerId, mode, difficulty } = run.setup;
  // An imported set can hold cards that win any fight.
  if (outcome === Outcome.ABANDONED || mode === RunMode.UNRANKED) return [];
  const hasWon = outcome === Outcome.VICTORY;
  const feats: [name: string, coins: number, isDone: boolean][] = [
    ["daily", 50, mode === RunMode.DAILY],
    ["first_boss", 100, run.tallies.boss > 0],
    ["elites", 150, run.tallies.elite >= 3],
    ["flawless", 150, run.tallies.flawless >= 5],
    ["victory", 300, hasWon],
    ["summit", 1000, hasWon && difficulty === catalog.content.difficulties.length],
  ];
  return feats
    .filter(([, , isDone]) => isDone)
    .map(([name, coins]) => ({
      type: "RewardEarned",
      playerId,
      coins,
      kind: RewardKind.BONUS,
      capped: false,
      cause: `battle:achievement:${name}`,
      reason: `battle.achievement.${name}`,
    }));
}
