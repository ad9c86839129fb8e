import type { Records } from "@orrery/e2e/bench/boards/records.ts";
import { RecordsServiceDefinition as Past } from "@orrery/protocol/territory/v1/records";
import { playUntilPaid } from "./crowd.ts";
import { worldId } from "./vesper.ts";

export const records: Records = {
  play: playUntilPaid,
  boards: { "A world's leaderboard": async (bot) => (await bot.ask(Past, "getLeaderboard", { worldId })).playerCount },
  lists: { "Past challenges": async (bot) => (await bot.ask(Past, "listAttempts")).attempts },
};
