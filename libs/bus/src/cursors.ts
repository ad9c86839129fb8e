import type { Store } from "@orrery/event-store";
import { sql } from "kysely";

/** How long other replicas leave a source to the one that is reading it. Receipts, not this, prevent double effects. */
const HOLD_SECONDS = 3;

export async function readCursors(db: Store): Promise<Map<string, number>> {
  const rows = await db.selectFrom("cursors").select(["source", "sequence"]).execute();
  return new Map(rows.map(({ source, sequence }) => [source, sequence]));
}

/** The last sequence dealt with, or undefined while another replica holds the source. */
export async function holdCursor(db: Store, source: string, holder: string): Promise<number | undefined> {
  const hold = { holder, held_until: sql<Date>`now() + make_interval(secs => ${HOLD_SECONDS})` };
  const row = await db
    .insertInto("cursors")
    .values({ source, ...hold })
    .onConflict((conflict) =>
      conflict
        .column("source")
        .doUpdateSet(hold)
        .where((is) => is("cursors.holder", "=", holder).or("cursors.held_until", "<", sql<Date>`now()`)),
    )
    .returning("sequence")
    .executeTakeFirst();
  return row?.sequence;
}

export async function releaseCursor(db: Store, source: string, sequence: number): Promise<void> {
  await db
    .updateTable("cursors")
    .set({ sequence: sql`greatest(sequence, ${sequence})`, held_until: sql`now()` })
    .where("source", "=", source)
    .execute();
}
