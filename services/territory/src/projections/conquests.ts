import type { PlaceTaken } from "@orrery/protocol/territory/v1/place_events";
import { CellState } from "@orrery/protocol/territory/v1/play";
import { jsonRows, type Projection, type Recorded } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import { type CellRecord, isCompleted, type JourneyEvent } from "../rules/journey-state.ts";
import { countedPoints } from "../rules/known-questions.ts";
import { betweenMoves } from "./moves.ts";

export interface ConquestTables {
  conquests: { player_id: string; world_id: string; cell_id: string; state: CellState; best_score: number };
}

type Completing = Extract<JourneyEvent, { type: "AttemptFinished" | "CellShared" }>;

async function put(db: Kysely<ConquestTables>, rows: readonly ConquestTables["conquests"][]): Promise<void> {
  await sql`
    insert into ${sql.table("conquests")} as kept
    select * from ${jsonRows("conquests", rows)}
    on conflict (player_id, world_id, cell_id) do update
    set state = excluded.state, best_score = greatest(kept.best_score, excluded.best_score)
  `.execute(db);
}

function add(db: Kysely<ConquestTables>, events: readonly Recorded<Completing>[]): Promise<void> {
  // One statement cannot change a row twice.
  const latest = new Map<string, ConquestTables["conquests"]>();
  for (const { event, id } of events) {
    const isShared = event.type === "CellShared";
    const state = isShared ? CellState.COMPLETED : event.passed && event.result?.cellState;
    if (!state || state === CellState.UNSEEN) continue;
    const key = `${id} ${event.cellId}`;
    const best_score = Math.max(latest.get(key)?.best_score ?? 0, isShared ? 0 : countedPoints(event));
    latest.set(key, { player_id: event.playerId, world_id: event.worldId, cell_id: event.cellId, state, best_score });
  }
  return put(db, [...latest.values()]);
}

async function move(db: Kysely<ConquestTables>, { worldId, playerId, fromPlayerId, cells }: PlaceTaken): Promise<void> {
  await db.deleteFrom("conquests").where("player_id", "=", fromPlayerId).where("world_id", "=", worldId).execute();
  const rows = Object.entries(cells)
    .filter(([, cell]) => isCompleted(cell))
    .map(([cell_id, { state, bestScore }]) => ({
      player_id: playerId,
      world_id: worldId,
      cell_id,
      state,
      best_score: bestScore,
    }));
  await put(db, rows);
}

/** Every completed cell of every player, so that the list of worlds need not load a journey for each. */
export const conquests: Projection<ConquestTables, Completing | Extract<JourneyEvent, { type: "PlaceTaken" }>> = {
  name: "conquests",
  version: 3,
  eventTypes: ["AttemptFinished", "CellShared", "PlaceTaken"],
  tables: {
    conquests: {
      columns: `player_id text collate "C", world_id text collate "C", cell_id text collate "C", state text not null,
        best_score integer not null, primary key (player_id, world_id, cell_id)`,
    },
  },
  apply: (db, events) =>
    betweenMoves<Completing>(
      events,
      (stretch) => add(db, stretch),
      (taken) => move(db, taken),
    ),
};

/** A player's completed cells, by world. */
export async function conquestsOf(
  db: Kysely<ConquestTables>,
  playerId: string,
): Promise<Map<string, Record<string, CellRecord>>> {
  const rows = await db.selectFrom("conquests").selectAll().where("player_id", "=", playerId).execute();
  const worlds = new Map<string, Record<string, CellRecord>>();
  for (const { world_id, cell_id, state, best_score } of rows) {
    const cells = worlds.get(world_id) ?? {};
    cells[cell_id] = { state, bestScore: best_score };
    worlds.set(world_id, cells);
  }
  return worlds;
}
