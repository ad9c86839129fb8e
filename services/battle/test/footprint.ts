import type { LeaveFootprint } from "@orrery/e2e/data/footprint.ts";
import { BattleServiceDefinition as Battle } from "@orrery/protocol/battle/v1/battle";

export const leaveFootprint: LeaveFootprint = async (player, friend) => {
  const daily = await player.ask(Battle, "startRun", { daily: true });
  await player.ask(Battle, "abandonRun", daily);
  const { runId } = await player.ask(Battle, "startRun", { attributes: ["ATTRIBUTE_FIRE", "ATTRIBUTE_WATER"] });
  return {
    exported: { runs: [{ id: daily.runId, outcome: "OUTCOME_ABANDONED" }, { id: runId }] },
    leaderboard: () => friend.ask(Battle, "getLeaderboard"),
  };
};
