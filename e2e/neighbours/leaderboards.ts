import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { RecordsServiceDefinition as Records } from "@orrery/protocol/lobby/v1/records";
import type { Bot } from "../crowd/bot.ts";
import { fillLadder, liveGeneration } from "../harness/read-tables.ts";
import { inFlight, type Neighbour } from "./neighbour.ts";

const PLAYERS = 10_000;

async function someGame(bot: Bot): Promise<string> {
  using registry = bot.follow(Lobby, "getGames");
  return (await registry.until(({ games }) => games.length > 0)).games[0].game;
}

export const leaderboards: Neighbour = {
  title: "250 leaderboard calls in flight, with 10,000 players",
  async prepare(bot) {
    const game = await someGame(bot);
    return (signal) => inFlight(250, signal, () => bot.client.call(Records, "getLeaderboard", { game }));
  },
  async furnish(databaseUrl, bot) {
    const board = await someGame(bot);
    await bot.ask(Records, "getLeaderboard", { game: board });
    const scores = Array.from({ length: PLAYERS }, (_, player) => {
      const details = { wins: 1 + (player % 97), matches: 100 + (player % 89) };
      return { board, playerId: `player${player}`, score: details.wins, tieBreak: details.matches, details };
    });
    await fillLadder(databaseUrl, "lobby", await liveGeneration(databaseUrl, "lobby", "results"), scores);
  },
  bystander: {
    title: "OpenRoom",
    everyMs: 100,
    async prepare(bot) {
      const game = await someGame(bot);
      return async () => {
        const { roomId } = await bot.ask(Lobby, "openRoom", { game });
        return () => bot.ask(Lobby, "leaveRoom", { roomId });
      };
    },
  },
};
