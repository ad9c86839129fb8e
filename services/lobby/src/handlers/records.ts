import type { GetLeaderboardResponse, PlayedMatch, RecordsServiceDefinition } from "@orrery/protocol/lobby/v1/records";
import { type Handlers, type ReadModel, readPage, readStandings } from "@orrery/runtime";
import type { Kysely } from "kysely";
import type { ResultTables } from "../projections/results.ts";
import type { WinRecord } from "../projections/tallies.ts";
import { isRanked } from "../rules/ranking.ts";
import { BANNED, type Lobby } from "./tables.ts";

const TOP_SHOWN = 20;

type Db = Kysely<ResultTables>;

async function matchesOf(
  db: Db,
  { playerId, game = "", before, limit }: { playerId: string; game?: string; before?: number; limit?: number },
): Promise<(PlayedMatch & { position: number })[]> {
  const rows = await db
    .selectFrom("results")
    .select(["position", "match_id as matchId", "game", "ended_at_ms as endedAtMs", "verdict", "score", "role"])
    .select(["other_player_ids as otherPlayerIds", "bots", "unranked", "finished", "rating"])
    .where("player_id", "=", playerId)
    .where("position", "<", before ?? Number.MAX_SAFE_INTEGER)
    .$if(game !== "", (query) => query.where("game", "=", game))
    .orderBy("position", "desc")
    .limit(limit ?? null)
    .execute();
  return rows.map((row) => ({
    ...row,
    ranked: isRanked(row),
    score: row.score ?? undefined,
    rating: row.rating ?? undefined,
  }));
}

async function winsIn(db: Db, game: string, playerId: string): Promise<GetLeaderboardResponse> {
  const query = { board: game, top: TOP_SHOWN, without: BANNED };
  const { top, around, players } = await readStandings<WinRecord, ResultTables>(db, query, playerId);
  return { top, own: around[0], players };
}

export function recordsHandlers(service: Lobby, model: ReadModel<ResultTables>): Handlers<RecordsServiceDefinition> {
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
    getLeaderboard: ({ game }, { playerId }) => model.read((db) => winsIn(db, game, playerId)),
  };
}
