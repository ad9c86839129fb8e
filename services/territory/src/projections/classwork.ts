import type { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { CellState } from "@orrery/protocol/territory/v1/play";
import { jsonRows, type Projection, type Recorded } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import type { Library } from "../handlers/library.ts";
import { identityOf } from "../rules/identity.ts";
import type { JourneyEvent } from "../rules/journey-state.ts";
import { countedPoints } from "../rules/known-questions.ts";
import { PREVIEW_PREFIX } from "../rules/publishing.ts";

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
  };
  /** `number` is a fragment's, or `ASSEMBLED`. */
  finds: { world_id: string; player_id: string; artifact: Artifact; number: number };
  first_answers: {
    world_id: string;
    player_id: string;
    identity: string;
    bank_hash: string;
    question_index: number;
    choice: number | null;
    offline: boolean;
    at_ms: number;
    position: number;
  };
}

export const ASSEMBLED = 0;

const EVENT_TYPES = ["AttemptFinished", "CellShared", "QuestionMarked", "FragmentFound", "ArtifactWon"] as const;
type Event = Extract<JourneyEvent, { type: (typeof EVENT_TYPES)[number] }>;
type Work = Recorded<Event> & { readonly journey: { world_id: string; player_id: string } };

async function addEfforts(db: Kysely<ClassworkTables>, works: readonly Work[]): Promise<void> {
  const rows = works.flatMap(({ event, journey, atMs }): ClassworkTables["efforts"] | [] => {
    if (event.type === "FragmentFound" || event.type === "ArtifactWon") return [];
    const finished = event.type === "AttemptFinished" ? event : undefined;
    const state = event.type === "CellShared" ? CellState.COMPLETED : finished?.result?.cellState;
    const completed = state === CellState.COMPLETED || state === CellState.MASTERED;
    return {
      ...journey,
      cell_id: event.cellId,
      completed,
      mastered: state === CellState.MASTERED,
      best_score: completed && finished?.passed ? countedPoints(finished) : 0,
      attempts: finished ? 1 : 0,
      last_at_ms: atMs,
    };
  });
  const table = sql.table("efforts");
  await sql`
    insert into ${table} as known
    select world_id, player_id, cell_id, bool_or(completed), bool_or(mastered), max(best_score), sum(attempts), max(last_at_ms)
    from ${jsonRows("efforts", rows)} group by 1, 2, 3
    on conflict (world_id, player_id, cell_id) do update set
      completed = known.completed or excluded.completed,
      mastered = known.mastered or excluded.mastered,
      best_score = greatest(known.best_score, excluded.best_score),
      attempts = known.attempts + excluded.attempts,
      last_at_ms = greatest(known.last_at_ms, excluded.last_at_ms)
  `.execute(db);
}

async function addFinds(db: Kysely<ClassworkTables>, works: readonly Work[]): Promise<void> {
  const rows = works.flatMap(({ event, journey }) => {
    if (event.type === "ArtifactWon") return { ...journey, artifact: event.artifact, number: ASSEMBLED };
    return event.type === "FragmentFound" ? { ...journey, ...event.fragment } : [];
  });
  if (rows.length === 0) return;
  await sql`insert into ${sql.table("finds")} select * from ${jsonRows("finds", rows)} on conflict do nothing`.execute(
    db,
  );
}

async function addFirstAnswers(db: Kysely<ClassworkTables>, works: readonly Work[], library: Library): Promise<void> {
  const rows: ClassworkTables["first_answers"][] = [];
  for (const { event, journey, atMs, position } of works) {
    if (event.type !== "QuestionMarked") continue;
    // A bank never changes, so reading one leaves the rows the same at every rebuild.
    const question = (await library.bank(event.bankHash)).questions[event.questionIndex];
    if (!question) throw new Error(`The event at ${position} names a question that its bank lacks`);
    rows.push({
      ...journey,
      identity: identityOf(question),
      bank_hash: event.bankHash,
      question_index: event.questionIndex,
      choice: event.bankChoice ?? null,
      offline: event.offline,
      at_ms: atMs,
      position,
    });
  }
  const table = sql.table("first_answers");
  await sql`
    insert into ${table} select * from ${jsonRows("first_answers", rows)}
    order by position on conflict do nothing
  `.execute(db);
}

/** What organisers see of their players. The built-in world has no organiser, and a preview no players. */
export function classwork(library: Library, builtInId: string): Projection<ClassworkTables, Event> {
  const journey = `world_id text collate "C", player_id text collate "C"`;
  return {
    name: "classwork",
    version: 5,
    eventTypes: EVENT_TYPES,
    tables: {
      efforts: {
        columns: `${journey}, cell_id text collate "C", completed boolean not null, mastered boolean not null,
          best_score integer not null, attempts integer not null, last_at_ms bigint not null,
          primary key (world_id, player_id, cell_id)`,
      },
      finds: {
        columns: `${journey}, artifact text, number integer, primary key (world_id, player_id, artifact, number)`,
      },
      first_answers: {
        columns: `${journey}, identity text collate "C", bank_hash text not null, question_index integer not null,
          choice integer, offline boolean not null, at_ms bigint not null,
          position bigint not null, primary key (world_id, player_id, identity)`,
        indexes: ["(world_id, position)"],
      },
    },
    async apply(db, events) {
      const works = events.flatMap((recorded) => {
        const [world_id = "", player_id = ""] = recorded.id.split(":");
        const isOrganised = world_id !== builtInId && !world_id.startsWith(PREVIEW_PREFIX);
        return isOrganised ? { ...recorded, journey: { world_id, player_id } } : [];
      });
      if (works.length === 0) return;
      await addEfforts(db, works);
      await addFinds(db, works);
      await addFirstAnswers(db, works, library);
    },
  };
}
