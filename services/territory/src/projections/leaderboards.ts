import { type BannedTable, bannedIds, bannedTable, recordBan } from "@orrery/match";
import type { PlaceTaken } from "@orrery/protocol/territory/v1/place_events";
import type { GetLeaderboardResponse, Standing } from "@orrery/protocol/territory/v1/records";
import {
  jsonRows,
  type LadderTables,
  ladderTables,
  type Projection,
  putScores,
  type Recorded,
  readStandings,
  type Score,
} from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import { type Roster, removedIn } from "../handlers/world-entry.ts";
import { ownName } from "../rules/class-list.ts";
import { challengeKey, type JourneyEvent } from "../rules/journey-state.ts";
import { countedPoints } from "../rules/known-questions.ts";
import type { StandingEvent } from "../rules/standing.ts";
import { betweenMoves } from "./moves.ts";

export const WORLD_BOARD = "world";
const TOP_SHOWN = 20;
const NEIGHBOURS_SHOWN = 3;

/** A world has a board for each challenge, one for each kind, and `world`, which adds up the cells. */
interface LeaderboardTables extends LadderTables, BannedTable {
  /** The most that a cell has ever counted for. */
  cell_points: { player_id: string; world_id: string; cell_id: string; points: number };
}

type CellPoints = LeaderboardTables["cell_points"];
type Scoring = Extract<JourneyEvent, { type: "AttemptFinished" }> | StandingEvent;

const boardIn = (worldId: string, board: string): string => `${worldId} ${board}`;

export const leaderboards: Projection<LeaderboardTables, Scoring | Extract<JourneyEvent, { type: "PlaceTaken" }>> = {
  name: "leaderboards",
  version: 3,
  eventTypes: ["AttemptFinished", "StandingChanged", "PlaceTaken"],
  tables: {
    cell_points: {
      columns: `player_id text collate "C", world_id text collate "C", cell_id text collate "C", points integer not null,
        primary key (player_id, world_id, cell_id)`,
    },
    ...ladderTables,
    ...bannedTable,
  },
  apply: (db, events) =>
    betweenMoves<Scoring>(
      events,
      (stretch) => add(db, stretch),
      (taken) => move(db, taken),
    ),
};

async function add(db: Kysely<LeaderboardTables>, events: readonly Recorded<Scoring>[]): Promise<void> {
  const scores: Score[] = [];
  const cells: CellPoints[] = [];
  for (const { event, id } of events) {
    if (event.type === "StandingChanged") {
      await recordBan(db, id, event.banned);
    } else if (event.passed && !event.unranked) {
      const { worldId, playerId, cellId } = event;
      for (const board of [challengeKey(event), event.kind])
        scores.push({ board: boardIn(worldId, board), playerId, score: event.score?.total ?? 0 });
      cells.push({ player_id: playerId, world_id: worldId, cell_id: cellId, points: countedPoints(event) });
    }
  }
  if (cells.length > 0) await putScores(db, [...scores, ...(await worldScoresAfter(db, cells))], "best");
}

/** The account that is left is hidden, and starts from nothing should it take another place. */
async function move(db: Kysely<LeaderboardTables>, { worldId, playerId, fromPlayerId }: PlaceTaken): Promise<void> {
  const left = await db
    .deleteFrom("cell_points")
    .where("player_id", "=", fromPlayerId)
    .where("world_id", "=", worldId)
    .returningAll()
    .execute();
  const scores = await db
    .selectFrom("ladder")
    .select(["board", "score"])
    .where("player_id", "=", fromPlayerId)
    .where(sql<boolean>`starts_with(board, ${boardIn(worldId, "")})`)
    .execute();
  await putScores(
    db,
    scores.map(({ board }) => ({ board, playerId: fromPlayerId, score: 0 })),
    "latest",
  );
  const sums = await worldScoresAfter(
    db,
    left.map((cell) => ({ ...cell, player_id: playerId })),
  );
  await putScores(db, [...scores.map((each) => ({ ...each, playerId })), ...sums], "best");
}

async function worldScoresAfter(db: Kysely<LeaderboardTables>, cells: readonly CellPoints[]): Promise<Score[]> {
  const [table, given] = [sql.table("cell_points"), jsonRows("cell_points", cells)];
  await sql`insert into ${table} as kept select player_id, world_id, cell_id, max(points) from ${given}
    group by player_id, world_id, cell_id
    on conflict (player_id, world_id, cell_id) do update set points = excluded.points where excluded.points > kept.points
  `.execute(db);
  const { rows } = await sql<Omit<CellPoints, "cell_id">>`
    select player_id, world_id,
      (select sum(points) from ${table} where player_id = given.player_id and world_id = given.world_id) as points
    from ${given} given group by player_id, world_id`.execute(db);
  return rows.map((row) => ({ board: boardIn(row.world_id, WORLD_BOARD), playerId: row.player_id, score: row.points }));
}

export async function standingsOn(
  db: Kysely<LeaderboardTables>,
  { worldId, board, playerId, roster }: { worldId: string; board: string; playerId: string; roster: Roster },
): Promise<GetLeaderboardResponse> {
  const without = sql`${bannedIds} union all select unnest(${removedIn(roster)}::text[])`;
  const query = { board: boardIn(worldId, board), top: TOP_SHOWN, neighbours: NEIGHBOURS_SHOWN, without };
  const { top, around, players } = await readStandings(db, query, playerId);
  const nameOf = (id: string): string => {
    const member = roster.get(id);
    return member && id === playerId ? ownName(member) : (member?.alias ?? "");
  };
  const shown = (rows: typeof top): Standing[] =>
    rows.map(({ rank, playerId: id, score }) => ({ rank, playerId: id, score, alias: nameOf(id) }));
  return { top: shown(top), aroundMe: shown(around), playerCount: players };
}
