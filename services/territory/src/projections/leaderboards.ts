import type { GetLeaderboardResponse, Standing } from "@orrery/protocol/territory/v1/records";
import { jsonRows, type Projection } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import { type Roster, removedIn } from "../handlers/library.ts";
import { challengeKey, type JourneyEvent } from "../rules/journey-state.ts";
import type { StandingEvent } from "../rules/standing.ts";

export const WORLD_BOARD = "world";
const TOP_SHOWN = 20;
const NEIGHBOURS_SHOWN = 3;

interface LeaderboardTables {
  /** `board` is a challenge's key, a kind, `world`, or `cell <id>`: what a cell has ever counted for, which `world` adds up. */
  scores: { world_id: string; board: string; player_id: string; score: number };
  banned: { player_id: string };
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
    banned: { columns: `player_id text collate "C" primary key` },
  },
  async apply(db, events) {
    const passes: LeaderboardTables["scores"][] = [];
    for (const { event, id } of events) {
      if (event.type === "StandingChanged") {
        await db.deleteFrom("banned").where("player_id", "=", id).execute();
        if (event.banned) await db.insertInto("banned").values({ player_id: id }).execute();
      } else if (event.passed && !event.unranked) {
        const pass = { world_id: event.worldId, player_id: event.playerId, score: event.score?.total ?? 0 };
        const counted = pass.score - (event.result?.repeatedPoints ?? 0);
        passes.push(...[challengeKey(event), event.kind].map((board) => ({ ...pass, board })));
        passes.push({ ...pass, board: `cell ${event.cellId}`, score: counted });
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
  const removedIds = removedIn(roster);
  const { rows } = await sql<Omit<Standing, "alias"> & { place: number; isNear: boolean | null; players: number }>`
    with ranked as (
      select player_id as "playerId", score, rank() over (order by score desc) as rank,
        row_number() over (order by score desc, player_id) as place, count(*) over () as players
      from ${sql.table("scores")}
      where world_id = ${worldId} and board = ${board} and player_id <> all (${removedIds}::text[])
        and player_id not in (select player_id from ${sql.table("banned")})
    ), placed as (
      select *, abs(place - (select place from ranked where "playerId" = ${playerId})) <= ${NEIGHBOURS_SHOWN} as "isNear"
      from ranked
    )
    select * from placed where place <= ${TOP_SHOWN} or "isNear" order by place`.execute(db);
  const shown = (some: typeof rows): Standing[] =>
    some.map(({ rank, playerId: id, score }) => ({ rank, playerId: id, score, alias: roster.get(id)?.alias ?? "" }));
  return {
    top: shown(rows.filter(({ place }) => place <= TOP_SHOWN)),
    aroundMe: shown(rows.filter(({ isNear }) => isNear)),
    playerCount: rows[0]?.players ?? 0,
  };
}
