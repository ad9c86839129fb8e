import { ChallengeKind, type Difficulty } from "@orrery/protocol/territory/v1/play";
import type { ListBestsRequest, ListBestsResponse } from "@orrery/protocol/territory/v1/records";
import { jsonRows, type Projection, RefusalError } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import type { JourneyEvent } from "../rules/journey-state.ts";

const PAGE_SIZE = 100;

interface BestsTables {
  bests: {
    player_id: string;
    world_id: string;
    version: number;
    cell_id: string;
    kind: ChallengeKind;
    difficulty: Difficulty;
    score: number;
    previous_best: number;
    at_ms: number;
  };
}

/** Every personal best that was ever set, so a refreshed cell's old one stays. */
export const bests: Projection<BestsTables, Extract<JourneyEvent, { type: "AttemptFinished" }>> = {
  name: "bests",
  version: 1,
  eventTypes: ["AttemptFinished"],
  tables: {
    bests: {
      columns: `player_id text collate "C", world_id text collate "C", version integer, cell_id text not null,
        kind text not null, difficulty text not null, score integer not null, previous_best integer not null,
        at_ms bigint not null, primary key (player_id, world_id, version)`,
    },
  },
  async apply(db, events) {
    const rows = events.flatMap(({ event, version, atMs }): BestsTables["bests"][] => {
      const { playerId: player_id, worldId: world_id, cellId: cell_id, kind, difficulty } = event;
      const [score, previous_best] = [event.score?.total ?? 0, event.result?.previousBest ?? 0];
      if (!event.passed || score <= previous_best) return [];
      return [{ player_id, world_id, version, cell_id, kind, difficulty, score, previous_best, at_ms: atMs }];
    });
    const table = sql.table("bests");
    await sql`insert into ${table} select * from ${jsonRows("bests", rows)}`.execute(db);
  },
};

export async function bestsOf(
  db: Kysely<BestsTables>,
  playerId: string,
  { worldId, cellId, kind, pageToken }: ListBestsRequest,
): Promise<ListBestsResponse> {
  if (!/^\d{0,9}$/.test(pageToken)) throw new RefusalError("invalid_page_token", "That page token is not one of ours.");
  if (!/^[0-9a-f]*$/.test(cellId)) return { bests: [], nextPageToken: "" };
  const rows = await db
    .selectFrom("bests")
    .select([
      "version",
      "cell_id as cellId",
      "kind",
      "difficulty",
      "score",
      "previous_best as previousBest",
      "at_ms as atMs",
    ])
    .where("player_id", "=", playerId)
    .where("world_id", "=", worldId)
    .$if(cellId !== "", (query) => query.where("cell_id", "=", cellId))
    .$if(kind !== ChallengeKind.UNSPECIFIED, (query) => query.where("kind", "=", kind))
    .$if(pageToken !== "", (query) => query.where("version", "<=", Number(pageToken)))
    .orderBy("version", "desc")
    .limit(PAGE_SIZE + 1)
    .execute();
  return { bests: rows.slice(0, PAGE_SIZE), nextPageToken: String(rows[PAGE_SIZE]?.version ?? "") };
}
