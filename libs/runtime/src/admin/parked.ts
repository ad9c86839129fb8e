import type { Store } from "@orrery/event-store";

export async function countParked(db: Store): Promise<number> {
  const row = await db
    .selectFrom("parked_events")
    .select(db.fn.countAll<number>().as("count"))
    .executeTakeFirstOrThrow();
  return row.count;
}
