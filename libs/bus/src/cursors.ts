import { type Store, UNFLUSHED } from "@orrery/event-store";
import { sql } from "kysely";
import type { Furthest, Rewind } from "./log-check.ts";
import type { BusEvent } from "./messages.ts";

/** How long other replicas leave a source to the one that is reading it. Receipts, not this, prevent double effects. */
const HOLD_SECONDS = 3;

/** How far a service has come through one source's events. */
export interface Cursor {
  readonly source: string;
  /** The furthest that any replica has come, with the reactions that it had. */
  readonly sequence: number;
  /** For each type, so that a replica of another release moves only the reactions that it has. */
  readonly byType: Readonly<Record<string, number>>;
  readonly furthest: Furthest | null;
  readonly rewinds: number;
  readonly rewoundAfterMs: number | null;
}

const COLUMNS = [
  "source",
  "sequence",
  "by_type as byType",
  "furthest",
  "rewinds",
  "rewound_after_ms as rewoundAfterMs",
] as const;

/** 0.1.0 moves a cursor without saying for which types. */
export const isUntyped = ({ sequence, byType }: Cursor): boolean => sequence > 0 && Object.keys(byType).length === 0;

export function positionOf(cursor: Cursor | undefined, types: readonly string[]): number {
  if (!cursor || isUntyped(cursor)) return cursor?.sequence ?? 0;
  return Math.min(cursor.sequence, ...types.map((type) => cursor.byType[type] ?? 0));
}

/** After a source alone has gone back in time, its numbers come again, and the receipts of lost events still hold them. */
export function commandIdOf(cursor: Cursor | undefined, { sequence, atMs }: BusEvent): string {
  return atMs > (cursor?.rewoundAfterMs ?? Number.POSITIVE_INFINITY) ? `${sequence}@${atMs}` : String(sequence);
}

export async function loadCursors(db: Store): Promise<Map<string, Cursor>> {
  const rows = await db.selectFrom("cursors").select(COLUMNS).execute();
  return new Map(rows.map((cursor) => [cursor.source, cursor]));
}

/** Undefined while another replica holds the source. */
export function holdCursor(db: Store, source: string, holder: string): Promise<Cursor | undefined> {
  const hold = { holder, held_until: sql<Date>`now() + make_interval(secs => ${HOLD_SECONDS})` };
  return db
    .insertInto("cursors")
    .columns(["source", "holder", "held_until"])
    .expression(sql`select ${source}, ${holder}, ${hold.held_until} where ${UNFLUSHED}`)
    .onConflict((conflict) =>
      conflict
        .column("source")
        .doUpdateSet(hold)
        .where((is) =>
          is("cursors.holder", "=", holder)
            .or("cursors.held_until", "<", sql<Date>`now()`)
            // It was taken before the clock was set back.
            .or("cursors.held_until", ">", sql<Date>`now() + make_interval(secs => ${2 * HOLD_SECONDS})`),
        ),
    )
    .returning(COLUMNS)
    .executeTakeFirst();
}

/** Moves these types forward and ends the holder's hold, unless the cursor was rewound since it was read. */
export async function releaseCursor(
  db: Store,
  cursor: Cursor,
  holder: string,
  done: ReadonlyMap<string, number>,
): Promise<void> {
  await sql`
    update cursors set held_until = case holder when ${holder} then now() else held_until end,
      sequence = greatest(sequence, ${Math.max(0, ...done.values())}), by_type = (
      select coalesce(jsonb_object_agg(key, greatest(least(coalesce(old.value::bigint, 0), sequence), new.value::bigint)), '{}')
      from jsonb_each_text(by_type) old full join jsonb_each_text(${JSON.stringify(Object.fromEntries(done))}) new using (key)
    )
    where source = ${cursor.source} and rewinds = ${cursor.rewinds} and ${UNFLUSHED}`.execute(db);
}

/** Before acting on events, so that their loss is noticed even if the cursor never comes to be moved over them. */
export async function saveFurthest(db: Store, { source, rewinds }: Cursor, furthest: Furthest): Promise<void> {
  await sql`
    update cursors set furthest = ${JSON.stringify(furthest)}
    where source = ${source} and rewinds = ${rewinds}
      and coalesce((furthest ->> 'sequence')::bigint, 0) < ${furthest.sequence}`.execute(db);
}

/** Parked events beyond that point are forgotten. Those that still exist come again. */
export async function rewindCursor(db: Store, { source, rewinds }: Cursor, to: Rewind): Promise<void> {
  await sql`
    with rewound as (
      update cursors set sequence = least(sequence, ${to.sequence}), furthest = null, rewinds = rewinds + 1,
        rewound_after_ms = coalesce(rewound_after_ms, ${to.afterMs})
      where source = ${source} and rewinds = ${rewinds} returning source
    )
    delete from parked_events where source in (select source from rewound) and sequence > ${to.sequence}`.execute(db);
}
