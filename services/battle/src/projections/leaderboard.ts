import { type BannedTable, bannedTable, readStandings, recordBan } from "@orrery/match";
import type { GetLeaderboardResponse, Standing } from "@orrery/protocol/battle/v1/battle";
import type { Outcome } from "@orrery/protocol/battle/v1/log";
import type { Projection } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import type { RunEvent } from "../rules/run.ts";
import type { SummonerEvent } from "../rules/summoner.ts";

const STANDINGS_SHOWN = 50;

export interface LeaderboardTables extends BannedTable {
  scores: { day: number; player_id: string; score: number; floor: number; outcome: Outcome; ended_at_ms: number };
}

type LeaderboardEvent = Extract<RunEvent | SummonerEvent, { type: "RunEnded" | "StandingChanged" }>;

export const leaderboard: Projection<LeaderboardTables, LeaderboardEvent> = {
  name: "leaderboard",
  version: 1,
  eventTypes: ["RunEnded", "StandingChanged"],
  tables: {
    scores: {
      columns: `day bigint, player_id text collate "C", score integer not null, floor integer not null,
        outcome text not null, ended_at_ms bigint not null, primary key (day, player_id)`,
    },
    ...bannedTable,
  },
  async apply(db, events) {
    for (const { event, id } of events) {
      if (event.type === "StandingChanged") {
        await recordBan(db, id, event.banned);
      } else if (event.leaderboardDay > 0 && event.summary) {
        const { score, floor, outcome, endedAtMs } = event.summary;
        const row = {
          day: event.leaderboardDay,
          player_id: event.playerId,
          score,
          floor,
          outcome,
          ended_at_ms: endedAtMs,
        };
        await db.insertInto("scores").values(row).execute();
      }
    }
  },
};

export async function standingsOf(
  db: Kysely<LeaderboardTables>,
  day: number,
  playerId: string,
): Promise<GetLeaderboardResponse> {
  const scores = sql`select player_id as "playerId", score, floor, outcome, ended_at_ms
    from ${sql.table("scores")} where day = ${day}`;
  const board = { scores, tieBreak: sql`ended_at_ms`, top: STANDINGS_SHOWN };
  const { top, around, players } = await readStandings<Standing, LeaderboardTables>(db, board, playerId);
  return { day, standings: top, own: around[0], players };
}
