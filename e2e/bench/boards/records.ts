import { RatingsServiceDefinition as Ratings } from "@orrery/protocol/lobby/v1/ratings";
import { RecordsServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/records";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import type { Bot } from "../../crowd/bot.ts";
import { fillLadder, liveGeneration } from "../../harness/read-tables.ts";

/** What a game's `test/records.ts` exports as `records`. */
export interface Records {
  /** Puts the player on the game's boards, and in its history. */
  play(bot: Bot): Promise<void>;
  /** By title. Each gives the number of players on its board. */
  readonly boards: Record<string, (bot: Bot) => Promise<number>>;
  /** Each gives the player's own rows. */
  readonly lists: Record<string, (bot: Bot) => Promise<unknown[]>>;
}

/** Those that every game has. A ranked match takes a queue and several days, so the player is put on these boards. */
export function platformRecords(databaseUrl: string, game: string): Records {
  return {
    async play(bot) {
      await bot.ask(Lobby, "getLeaderboard", { game });
      const { playerId } = bot;
      await fillLadder(databaseUrl, "lobby", await liveGeneration(databaseUrl, "lobby", "results"), [
        { board: game, playerId, score: 1500, details: { wins: 1500, matches: 2000 } },
        { board: `${game} ratings`, playerId, score: 1500, details: { isProvisional: false, matches: 40 } },
      ]);
    },
    boards: {
      "Most wins": async (bot) => (await bot.ask(Lobby, "getLeaderboard", { game })).players,
      "Ratings around me": async (bot) =>
        (await bot.ask(Ratings, "getRatings", { game, circle: "CIRCLE_AROUND_ME" })).players,
    },
    lists: {
      "Past matches": async (bot) => (await bot.ask(Lobby, "listMatches")).matches,
      "The ledger": async (bot) => (await bot.ask(Wallet, "listEntries")).entries,
      Achievements: async (bot) => (await bot.ask(Wallet, "listAchievements")).achievements,
    },
  };
}
