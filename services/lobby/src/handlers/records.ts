import type { PlayedMatch, RecordsServiceDefinition, Standing } from "@orrery/protocol/lobby/v1/records";
import { type Handlers, readPage } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import { type ResultTables, results } from "../projections/results.ts";
import { isRanked } from "../rules/ranking.ts";
import type { Lobby } from "./tables.ts";

const TOP_SHOWN = 20;

type Db = Kysely<ResultTables>;

async function matchesOf(
  db: Db,
  { playerId, game = "", before, limit }: { playerId: string; game?: string; before?: number; limit?: number },
): Promise<(PlayedMatch & { position: number })[]> {
  const rows = await db
    .selectFrom("results")
    .select(["position", "match_id as matchId", "game", "ended_at_ms as endedAtMs", "verdict", "score", "role"])
    .select(["other_player_ids as otherPlayerIds", "bots", "unranked", "finished"])
    .where("player_id", "=", playerId)
    .where("position", "<", before ?? Number.MAX_SAFE_INTEGER)
    .$if(game !== "", (query) => query.where("game", "=", game))
    .orderBy("position", "desc")
    .limit(limit ?? null)
    .execute();
  return rows.map((row) => ({ ...row, ranked: isRanked(row), score: row.score ?? undefined }));
}

/** The best, and the player. */
async function standingsIn(
  db: Db,
  game: string,
  playerId: string,
): Promise<(Standing & { place: number; players: number })[]> {
  const { rows } = await sql<Standing & { place: number; players: number }>`
    select * from (
      select player_id as "playerId", wins, matches, count(*) over () as players,
        rank() over (order by wins desc, matches) as rank,
        row_number() over (order by wins desc, matches, player_id) as place
      from ${sql.table("tallies")} tally
      where game = ${game} and wins > 0
        and not exists (select from banned_players banned where banned.player_id = tally.player_id)
    ) ranked where place <= ${TOP_SHOWN} or "playerId" = ${playerId} order by place`.execute(db);
  return rows;
}

export function recordsHandlers(service: Lobby): Handlers<RecordsServiceDefinition> {
  const model = service.project(results);
  service.personalData.add("matches", {
    async export(playerId) {
      const matches = await model.read((db) => matchesOf(db, { playerId }));
      return matches
        .reverse()
        .map(({ position: _, otherPlayerIds, ...match }) => ({ ...match, otherPlayers: otherPlayerIds.length }));
    },
  });

  return {
    async listMatches({ game, pageToken }, { playerId }) {
      const { rows, nextPageToken } = await readPage(pageToken, (before, limit) =>
        model.read((db) => matchesOf(db, { playerId, game, before, limit })),
      );
      return { matches: rows, nextPageToken };
    },
    async getLeaderboard({ game }, { playerId }) {
      const rows = await model.read((db) => standingsIn(db, game, playerId));
      return {
        top: rows.filter(({ place }) => place <= TOP_SHOWN),
        own: rows.find((row) => row.playerId === playerId),
        players: rows[0]?.players ?? 0,
      };
    },
  };
}
