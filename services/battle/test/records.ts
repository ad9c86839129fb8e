import type { Records } from "@orrery/e2e/bench/boards/records.ts";
import { BattleServiceDefinition as Battle } from "@orrery/protocol/battle/v1/battle";
import { RecordsServiceDefinition as Past } from "@orrery/protocol/battle/v1/records";

export const records: Records = {
  async play(bot) {
    await bot.ask(Battle, "abandonRun", await bot.ask(Battle, "startRun", { daily: true }));
  },
  boards: {
    "The daily run's leaderboard": async (bot) => (await bot.ask(Battle, "getLeaderboard")).players,
    GetToday: async (bot) => (await bot.ask(Past, "getToday")).players,
  },
  lists: { "Past runs": async (bot) => (await bot.ask(Past, "listRuns")).runs },
};
