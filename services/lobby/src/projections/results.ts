import { Verdict } from "@orrery/protocol/lobby/v1/records";
import { jsonRows, type Projection } from "@orrery/runtime";
import { sql } from "kysely";
import { CONTEST_EVENTS, type Contest, type ContestEvent, followContest, resultsOf } from "../rules/results.ts";

export interface ResultTables {
  contests: { room_id: string; contest: Contest };
  results: {
    player_id: string;
    position: number;
    match_id: string;
    game: string;
    ended_at_ms: number;
    verdict: Verdict;
    score: number | undefined | null;
    role: string;
    ranked: boolean;
    finished: boolean;
    other_player_ids: string[];
    bots: number;
  };
  tallies: { game: string; player_id: string; wins: number; matches: number };
}

/** Each person's part in each match that is over, and their tally of ranked ones. */
export const results: Projection<ResultTables, ContestEvent> = {
  name: "results",
  version: 1,
  isSeldomRead: true,
  eventTypes: CONTEST_EVENTS,
  tables: {
    contests: { columns: `room_id text collate "C" primary key, contest jsonb not null` },
    results: {
      columns: `player_id text collate "C", position bigint, match_id text not null, game text not null,
        ended_at_ms bigint not null, verdict text not null, score integer, role text not null, ranked boolean not null,
        finished boolean not null, other_player_ids text[] not null, bots integer not null,
        primary key (player_id, position)`,
    },
    tallies: {
      columns: `game text collate "C", player_id text collate "C", wins integer not null, matches integer not null,
        primary key (game, player_id)`,
    },
  },
  async apply(db, events) {
    const roomIds = [...new Set(events.map(({ id }) => id))];
    const taken = await db.deleteFrom("contests").where("room_id", "in", roomIds).returningAll().execute();
    const contests = new Map(taken.map(({ room_id, contest }): [string, Contest | undefined] => [room_id, contest]));
    const rows: ResultTables["results"][] = [];
    for (const { event, id, position, atMs } of events) {
      const contest = contests.get(id);
      contests.set(id, followContest(contest, event));
      if (!contest) continue;
      const { matchId: match_id, game, peopleIds, firstBots: bots } = contest;
      const match = { position, match_id, game, bots, ended_at_ms: atMs, finished: event.type === "RoomMatchEnded" };
      for (const { playerId, ...result } of resultsOf(contest, event)) {
        const other_player_ids = peopleIds.filter((other) => other !== playerId);
        rows.push({ ...match, ...result, player_id: playerId, other_player_ids });
      }
    }

    const underWay = [...contests].flatMap(([room_id, contest]) => (contest ? [{ room_id, contest }] : []));
    await sql`insert into ${sql.table("contests")} select * from ${jsonRows("contests", underWay)}`.execute(db);
    if (rows.length === 0) return;
    await sql`
      with added as (insert into ${sql.table("results")} select * from ${jsonRows("results", rows)} returning *)
      insert into ${sql.table("tallies")} as kept
      select game, player_id, count(*) filter (where verdict = ${Verdict.WON}), count(*) from added where ranked
      group by game, player_id
      on conflict (game, player_id) do update
      set wins = kept.wins + excluded.wins, matches = kept.matches + excluded.matches`.execute(db);
  },
};
