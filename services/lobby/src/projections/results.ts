import type { RatingChange, Unranked, Verdict } from "@orrery/protocol/lobby/v1/records";
import { jsonRows, type LadderTables, ladderTables, type Projection, type Recorded } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import { CONTEST_EVENTS, type Contest, type ContestEvent, followContest } from "../rules/contest.ts";
import { rank } from "../rules/ranking.ts";
import { outcomeOf } from "../rules/ratings/outcome.ts";
import { type Result, resultsOf } from "../rules/results.ts";
import { addRatings, type RatingTable, ratingTable } from "./ratings.ts";
import { putTallies, type TallyRow, takeTallies } from "./tallies.ts";

export interface ResultTables extends LadderTables, RatingTable {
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
    unranked: Unranked;
    finished: boolean;
    other_player_ids: string[];
    bots: number;
    rating: RatingChange | undefined | null;
  };
  tallies: TallyRow;
}

interface Ending {
  readonly contest: Contest;
  readonly recorded: Recorded<ContestEvent>;
  readonly judged: readonly Result[];
}

/** Each person's part in each match that is over, their tally of ranked ones, and their rating. */
export const results: Projection<ResultTables, ContestEvent> = {
  name: "results",
  version: 5,
  eventTypes: CONTEST_EVENTS,
  tables: {
    contests: { columns: `room_id text collate "C" primary key, contest jsonb not null` },
    results: {
      columns: `player_id text collate "C", position bigint, match_id text not null, game text not null,
        ended_at_ms bigint not null, verdict text not null, score integer, role text not null, unranked text not null,
        finished boolean not null, other_player_ids text[] not null, bots integer not null, rating jsonb,
        primary key (player_id, position)`,
    },
    tallies: {
      columns: `game text collate "C", player_id text collate "C", wins integer not null, matches integer not null,
        first_at_ms bigint not null, recent_wins jsonb not null, primary key (game, player_id)`,
    },
    ...ladderTables,
    ...ratingTable,
  },
  async apply(db, events) {
    const roomIds = [...new Set(events.map(({ id }) => id))];
    const taken = await db.deleteFrom("contests").where("room_id", "in", roomIds).returningAll().execute();
    const contests = new Map(taken.map(({ room_id, contest }): [string, Contest | undefined] => [room_id, contest]));
    const endings: Ending[] = [];
    for (const recorded of events) {
      const contest = contests.get(recorded.id);
      contests.set(recorded.id, followContest(contest, recorded.event));
      const judged = contest ? resultsOf(contest, recorded.event) : [];
      if (contest && judged.length > 0) endings.push({ contest, recorded, judged });
    }

    const underWay = [...contests].flatMap(([room_id, contest]) => (contest ? [{ room_id, contest }] : []));
    await sql`insert into ${sql.table("contests")} select * from ${jsonRows("contests", underWay)}`.execute(db);
    for (const [game, ofGame] of Map.groupBy(endings, ({ contest }) => contest.game))
      await addEndings(db, game, ofGame);
  },
};

/** In the log's order and by its clock, since each match is ranked by those before it. */
async function addEndings(db: Kysely<ResultTables>, game: string, endings: readonly Ending[]): Promise<void> {
  const tallies = await takeTallies(
    db,
    game,
    endings.flatMap(({ contest }) => contest.peopleIds),
  );
  const rated = endings.flatMap(({ contest, recorded: { event, position, atMs }, judged }) =>
    contest.isRated && event.type === "RoomMatchEnded"
      ? [{ position, atMs, outcome: outcomeOf(contest, event, judged) }]
      : [],
  );
  const ratings = await addRatings(db, game, rated);
  const rows = endings.flatMap(
    ({ contest, recorded: { event, position, atMs }, judged }): ResultTables["results"][] => {
      const ranked = rank(judged, tallies, atMs);
      for (const [playerId, tally] of ranked.tallies) tallies.set(playerId, tally);
      const { matchId: match_id, peopleIds, firstBots: bots } = contest;
      const match = { position, match_id, game, bots, ended_at_ms: atMs, finished: event.type === "RoomMatchEnded" };
      return ranked.results.map(({ playerId, verdict, score, role, unranked }) => {
        const other_player_ids = peopleIds.filter((other) => other !== playerId);
        const rating = ratings.get(position)?.get(playerId);
        return { ...match, verdict, score, role, unranked, rating, player_id: playerId, other_player_ids };
      });
    },
  );
  await sql`insert into ${sql.table("results")} select * from ${jsonRows("results", rows)}`.execute(db);
  await putTallies(db, game, tallies);
}
