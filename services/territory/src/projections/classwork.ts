import { hash } from "node:crypto";
import type { PlaceTaken } from "@orrery/protocol/territory/v1/place_events";
import { CellState } from "@orrery/protocol/territory/v1/play";
import { jsonRows, type Projection, type Recorded } from "@orrery/runtime";
import { sql } from "kysely";
import type { Library } from "../handlers/library.ts";
import { identityOf } from "../rules/identity.ts";
import { splitJourneyId } from "../rules/journey-id.ts";
import type { JourneyEvent } from "../rules/journey-state.ts";
import { countedPoints } from "../rules/known-questions.ts";
import { responseOf } from "../rules/marking-scheme.ts";
import { PREVIEW_PREFIX } from "../rules/publishing.ts";
import { ASSEMBLED, type Classwork, type ClassworkTables, classworkTables, mergeEfforts } from "./classwork-tables.ts";
import { betweenMoves } from "./moves.ts";

const EVENT_TYPES = ["AttemptFinished", "CellShared", "QuestionMarked", "FragmentFound", "ArtifactWon"] as const;
const KEY_LENGTH = 22;

type Event = Extract<JourneyEvent, { type: (typeof EVENT_TYPES)[number] }>;
type Work = Recorded<Event> & { readonly journey: { world_id: string; player_id: string } };

function addEfforts(db: Classwork, works: readonly Work[]): Promise<void> {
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
      from_ms: completed ? (finished?.ticketIssuedAtMs ?? atMs) : null,
      at_ms: completed ? atMs : null,
    };
  });
  return mergeEfforts(db, jsonRows("efforts", rows));
}

async function addFinds(db: Classwork, rows: readonly object[]): Promise<void> {
  if (rows.length === 0) return;
  await sql`insert into ${sql.table("finds")} select * from ${jsonRows("finds", rows)} on conflict do nothing`.execute(
    db,
  );
}

function findsIn(works: readonly Work[]): object[] {
  return works.flatMap(({ event, journey }) => {
    if (event.type === "ArtifactWon") return { ...journey, artifact: event.artifact, number: ASSEMBLED };
    return event.type === "FragmentFound" ? { ...journey, ...event.fragment } : [];
  });
}

async function addAnswers(db: Classwork, works: readonly Work[], library: Library): Promise<void> {
  const rows: Omit<ClassworkTables["answers"], "is_first">[] = [];
  for (const { event, journey, atMs, position } of works) {
    if (event.type !== "QuestionMarked") continue;
    const { bankHash, questionIndex } = event;
    // A bank never changes, so reading one leaves the rows the same at every rebuild.
    const question = (await library.bank(bankHash)).questions[questionIndex];
    if (!question) throw new Error(`The event at ${position} names a question that its bank lacks`);
    const response = responseOf(event) ?? null;
    rows.push({
      ...journey,
      identity: identityOf(question),
      bank_hash: bankHash,
      question_index: questionIndex,
      response,
      key: hash("sha256", JSON.stringify([bankHash, questionIndex, response]), "base64url").slice(0, KEY_LENGTH),
      offline: event.offline,
      from_ms: event.ticketIssuedAtMs ?? atMs,
      at_ms: atMs,
      position,
    });
  }
  const table = sql.table("answers");
  await sql`
    insert into ${table}
    select world_id, player_id, identity, bank_hash, question_index, response, key,
      position = min(position) over (partition by world_id, player_id, identity) and not exists (
        select from ${table} where (world_id, player_id, identity) = (given.world_id, given.player_id, given.identity)
      ),
      offline, from_ms, at_ms, position
    from ${jsonRows("answers", rows)} as given
  `.execute(db);
}

/** Of two accounts' answers to one question, the earlier is the first: joining twice gives no second chance. */
async function move(db: Classwork, { worldId, playerId, fromPlayerId }: PlaceTaken): Promise<void> {
  const isLeft = sql<boolean>`world_id = ${worldId} and player_id = ${fromPlayerId}`;
  const moved = (rows: object[]): object[] => rows.map((row) => ({ ...row, player_id: playerId }));
  const efforts = await db.deleteFrom("efforts").where(isLeft).returningAll().execute();
  await mergeEfforts(db, jsonRows("efforts", moved(efforts)));
  await addFinds(db, moved(await db.deleteFrom("finds").where(isLeft).returningAll().execute()));
  const isEither = sql`world_id = ${worldId} and player_id in (${playerId}, ${fromPlayerId})`;
  await sql`
    update ${sql.table("answers")} set player_id = ${playerId},
      is_first = position in (select min(position) from ${sql.table("answers")} where ${isEither} group by identity)
    where ${isEither}`.execute(db);
}

/** What organisers see of their players. The built-in world has no organiser, and a preview no players. */
export function classwork(
  library: Library,
  builtInId: string,
): Projection<ClassworkTables, Event | Extract<JourneyEvent, { type: "PlaceTaken" }>> {
  async function add(db: Classwork, events: readonly Recorded<Event>[]): Promise<void> {
    const works = events.flatMap((recorded) => {
      const { worldId: world_id, playerId: player_id } = splitJourneyId(recorded.id);
      const isOrganised = world_id !== builtInId && !world_id.startsWith(PREVIEW_PREFIX);
      return isOrganised ? { ...recorded, journey: { world_id, player_id } } : [];
    });
    if (works.length === 0) return;
    await addEfforts(db, works);
    await addFinds(db, findsIn(works));
    await addAnswers(db, works, library);
  }
  return {
    name: "classwork",
    version: 6,
    eventTypes: [...EVENT_TYPES, "PlaceTaken"],
    tables: classworkTables,
    apply: (db, events) =>
      betweenMoves<Event>(
        events,
        (stretch) => add(db, stretch),
        (taken) => move(db, taken),
      ),
  };
}
