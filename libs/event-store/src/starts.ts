import { sqlState } from "./connection/refusals.ts";
import type { Store } from "./tables.ts";

const UNDEFINED_TABLE = "42P01";

/** Marks the end of a replica's start. The result tells whether the database has since gone back to before that. */
export async function recordStart(db: Store): Promise<() => Promise<boolean>> {
  const { id } = await db.insertInto("starts").defaultValues().returning("id").executeTakeFirstOrThrow();
  return async () => {
    try {
      return !(await db.selectFrom("starts").select("id").where("id", "=", id).executeTakeFirst());
    } catch (error) {
      if (sqlState(error) === UNDEFINED_TABLE) return true;
      throw error;
    }
  };
}
