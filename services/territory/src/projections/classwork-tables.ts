import type { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { Response } from "@orrery/protocol/territory/v1/response";
import { type Kysely, type RawBuilder, sql } from "kysely";

export interface ClassworkTables {
  efforts: {
    world_id: string;
    player_id: string;
    cell_id: string;
    completed: boolean;
    mastered: boolean;
    best_score: number;
    attempts: number;
    last_at_ms: number;
    /** The `Span` of its first completion. */
    from_ms: number | null;
    at_ms: number | null;
  };
  /** `number` is a fragment's, or `ASSEMBLED`. */
  finds: { world_id: string; player_id: string; artifact: Artifact; number: number };
  answers: {
    world_id: string;
    player_id: string;
    identity: string;
    bank_hash: string;
    question_index: number;
    /** Null when time ran out. What was typed is there only by its hash. */
    response: Response | null;
    /** Equal for all who gave one response to one edition of a question. */
    key: string;
    is_first: boolean;
    offline: boolean;
    /** Its `Span`. */
    from_ms: number;
    at_ms: number;
    position: number;
  };
}

export type Classwork = Kysely<ClassworkTables>;

export const ASSEMBLED = 0;

const JOURNEY = `world_id text collate "C", player_id text collate "C"`;

export const classworkTables = {
  efforts: {
    columns: `${JOURNEY}, cell_id text collate "C", completed boolean not null, mastered boolean not null,
      best_score integer not null, attempts integer not null, last_at_ms bigint not null, from_ms bigint, at_ms bigint,
      primary key (world_id, player_id, cell_id)`,
  },
  finds: {
    columns: `${JOURNEY}, artifact text, number integer, primary key (world_id, player_id, artifact, number)`,
  },
  answers: {
    columns: `${JOURNEY}, identity text collate "C" not null, bank_hash text not null, question_index integer not null,
      response jsonb, key text collate "C" not null, is_first boolean not null, offline boolean not null,
      from_ms bigint not null, at_ms bigint not null, position bigint, primary key (world_id, position)`,
    indexes: ["(world_id, player_id, identity)"],
  },
};

/** Adds rows in the shape of `efforts` to what is known. */
export async function mergeEfforts(db: Classwork, rows: RawBuilder<unknown>): Promise<void> {
  await sql`
    insert into ${sql.table("efforts")} as known
    select world_id, player_id, cell_id, bool_or(completed), bool_or(mastered), max(best_score), sum(attempts),
      max(last_at_ms), min(from_ms), min(at_ms)
    from ${rows} group by 1, 2, 3
    on conflict (world_id, player_id, cell_id) do update set
      completed = known.completed or excluded.completed,
      mastered = known.mastered or excluded.mastered,
      best_score = greatest(known.best_score, excluded.best_score),
      attempts = known.attempts + excluded.attempts,
      last_at_ms = greatest(known.last_at_ms, excluded.last_at_ms),
      from_ms = least(known.from_ms, excluded.from_ms),
      at_ms = least(known.at_ms, excluded.at_ms)
  `.execute(db);
}
