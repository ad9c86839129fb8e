import type { GetLeaderboardResponse, Standing } from "@orrery/protocol/battle/v1/battle";
import type { Outcome } from "@orrery/protocol/battle/v1/log";
import type { Projection } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import type { RunEvent } from "../rules/run.ts";
import type { SummonerEvent } from "../rules/summoner.ts";

const STANDINGS_SHOWN = 50;

export interface LeaderboardTables {
  scores: { day: number; player_id: string; score: number; floor: number; outcome: Outcome; ended_at_ms: number };
  banned: { player_id: string };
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
    banned: { columns: `player_id text collate "C" primary key` },
  },
  async apply(db, events) {
    for (const { event, id } of events) {
      if (event.type === "StandingChanged") {
        await db.deleteFrom("banned").where("player_id", "=", id).execute();
        if (event.banned) await db.insertInto("banned").values({ player_id: id }).execute();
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
  const { rows } = await sql<Standing & { players: number }>`
    select * from (
      select row_number() over (order by score desc, ended_at_ms, player_id) as rank, count(*) over () as players,
        player_id as "playerId", score, floor, outcome
      from ${sql.table("scores")}
      where day = ${day} and player_id not in (select player_id from ${sql.table("banned")})
    ) ranked where rank <= ${STANDINGS_SHOWN} or "playerId" = ${playerId} order by rank`.execute(db);
  return {
    day,
    standings: rows.filter(({ rank }) => rank <= STANDINGS_SHOWN),
    own: rows.find((row) => row.playerId === playerId),
    players: rows[0]?.players ?? 0,
  };
}
