import { type BannedTable, bannedTable, readStandings, recordBan } from "@orrery/match";
import type { GetLeaderboardResponse, Standing } from "@orrery/protocol/territory/v1/records";
import { jsonRows, type Projection } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import { type Roster, removedIn } from "../handlers/world-entry.ts";
import { challengeKey, type JourneyEvent } from "../rules/journey-state.ts";
import { countedPoints } from "../rules/known-questions.ts";
import type { StandingEvent } from "../rules/standing.ts";

export const WORLD_BOARD = "world";
const TOP_SHOWN = 20;
const NEIGHBOURS_SHOWN = 3;

interface LeaderboardTables extends BannedTable {
  /** `board` is a challenge's key, a kind, `world`, or `cell <id>`: what a cell has ever counted for, which `world` adds up. */
  scores: { world_id: string; board: string; player_id: string; score: number };
}

type Scoring = Extract<JourneyEvent, { type: "AttemptFinished" }> | StandingEvent;

export const leaderboards: Projection<LeaderboardTables, Scoring> = {
  name: "leaderboards",
  version: 2,
  eventTypes: ["AttemptFinished", "StandingChanged"],
  tables: {
    scores: {
      columns: `world_id text collate "C", board text collate "C", player_id text collate "C", score integer not null,
        primary key (world_id, board, player_id)`,
      indexes: ["(player_id, world_id)"],
    },
    ...bannedTable,
  },
  async apply(db, events) {
    const passes: LeaderboardTables["scores"][] = [];
    for (const { event, id } of events) {
      if (event.type === "StandingChanged") {
        await recordBan(db, id, event.banned);
      } else if (event.passed && !event.unranked) {
        const pass = { world_id: event.worldId, player_id: event.playerId, score: event.score?.total ?? 0 };
        passes.push(...[challengeKey(event), event.kind].map((board) => ({ ...pass, board })));
        passes.push({ ...pass, board: `cell ${event.cellId}`, score: countedPoints(event) });
      }
    }
    if (passes.length === 0) return;
    const scores = sql.table("scores");
    const rows = jsonRows("scores", passes);
    const keepBest = sql`on conflict (world_id, board, player_id) do update set score = greatest(kept.score, excluded.score)`;
    await sql`insert into ${scores} as kept select world_id, board, player_id, max(score) from ${rows}
      group by world_id, board, player_id ${keepBest}`.execute(db);
    await sql`insert into ${scores} as kept select world_id, ${WORLD_BOARD}, player_id, sum(score) from ${scores}
      where board like 'cell %' and (player_id, world_id) in (select player_id, world_id from ${rows})
      group by world_id, player_id ${keepBest}`.execute(db);
  },
};

export async function standingsOn(
  db: Kysely<LeaderboardTables>,
  { worldId, board, playerId, roster }: { worldId: string; board: string; playerId: string; roster: Roster },
): Promise<GetLeaderboardResponse> {
  const scores = sql`select player_id as "playerId", score from ${sql.table("scores")}
    where world_id = ${worldId} and board = ${board} and player_id <> all (${removedIn(roster)}::text[])`;
  const query = { scores, top: TOP_SHOWN, neighbours: NEIGHBOURS_SHOWN };
  const { top, around, players } = await readStandings(db, query, playerId);
  const shown = (rows: typeof top): Standing[] =>
    rows.map(({ rank, playerId: id, score }) => ({ rank, playerId: id, score, alias: roster.get(id)?.alias ?? "" }));
  return { top: shown(top), aroundMe: shown(around), playerCount: players };
}
