import type { ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import type { PastAttempt } from "@orrery/protocol/territory/v1/records";
import type { Projection } from "@orrery/runtime";
import type { Kysely } from "kysely";
import type { JourneyEvent } from "../rules/journey-state.ts";
import { PREVIEW_PREFIX } from "../rules/publishing.ts";

interface AttemptTables {
  attempts: {
    player_id: string;
    position: number;
    attempt_id: string;
    world_id: string;
    kind: ChallengeKind;
    difficulty: Difficulty;
    passed: boolean;
    score: number;
    at_ms: number;
  };
}

/** Every challenge finished alone, outside a preview. The lobby has those of teams. */
export const attempts: Projection<AttemptTables, Extract<JourneyEvent, { type: "AttemptFinished" }>> = {
  name: "attempts",
  version: 1,
  eventTypes: ["AttemptFinished"],
  tables: {
    attempts: {
      columns: `player_id text collate "C", position bigint, attempt_id text not null, world_id text not null,
        kind text not null, difficulty text not null, passed boolean not null, score integer not null,
        at_ms bigint not null, primary key (player_id, position)`,
    },
  },
  async apply(db, events) {
    const rows = events.flatMap(({ event, position, atMs: at_ms }): AttemptTables["attempts"][] => {
      const { playerId: player_id, attemptId: attempt_id, worldId: world_id, kind, difficulty, passed } = event;
      if (event.matchId || world_id.startsWith(PREVIEW_PREFIX)) return [];
      const score = event.score?.total ?? 0;
      return [{ player_id, position, attempt_id, world_id, kind, difficulty, passed, score, at_ms }];
    });
    if (rows.length > 0) await db.insertInto("attempts").values(rows).execute();
  },
};

/** The latest first. */
export function attemptsOf(
  db: Kysely<AttemptTables>,
  playerId: string,
  before = Number.MAX_SAFE_INTEGER,
  limit: number | null = null,
): Promise<(Omit<PastAttempt, "worldName"> & { position: number })[]> {
  return db
    .selectFrom("attempts")
    .select([
      "position",
      "attempt_id as attemptId",
      "world_id as worldId",
      "kind",
      "difficulty",
      "passed",
      "score",
      "at_ms as atMs",
    ])
    .where("player_id", "=", playerId)
    .where("position", "<", before)
    .orderBy("position", "desc")
    .limit(limit)
    .execute();
}
