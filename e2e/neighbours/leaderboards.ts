import { query } from "@orrery/local";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { RecordsServiceDefinition as Records } from "@orrery/protocol/lobby/v1/records";
import type { Bot } from "../crowd/bot.ts";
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
    await bot.ask(Records, "getLeaderboard", { game: await someGame(bot) });
    const [{ tallies }] = await query(
      databaseUrl,
      "select 'lobby.' || tablename as tallies from pg_tables where schemaname = 'lobby' and tablename like '%_tallies'",
    );
    await query(
      databaseUrl,
      `insert into ${tallies} (game, player_id, wins, matches, first_at_ms, recent_wins)
      select $1, left(md5(player::text), 24), 1 + player % 97, 100 + player % 89, 0, '[]'
      from generate_series(1, ${PLAYERS}) player`,
      [await someGame(bot)],
    );
    await query(databaseUrl, `analyze ${tallies}`);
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
