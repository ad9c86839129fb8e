import { sql } from "kysely";
import { appendQuery } from "./append.ts";
import type { Store } from "./tables.ts";

/** Fails where writing is forbidden, yet writes nothing and takes no transaction id. */
export async function probeAccess(db: Store): Promise<void> {
  await sql`delete from timers where false`.execute(db);
}

/**
 * A small row can fit in a page that has room, however full the disk is. This makes the server spill some 300 kB to a
 * temporary file beside the tables, which touches neither them nor the write-ahead log.
 */
export async function probeSpace(db: Store): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await sql`select set_config('work_mem', '64kB', true), set_config('temp_tablespaces', '', true)`.execute(
      transaction,
    );
    await sql`select count(*) from generate_series(1, 20000)`.execute(transaction);
  });
}

/** Appends an event and takes it back. Only this meets a quota, or a limit that spares temporary files. */
export async function probeAppend(db: Store): Promise<void> {
  const events = [{ type: "Probe", data: new Uint8Array(), isPublic: false }];
  await db.transaction().execute(async (transaction) => {
    await sql`savepoint probe`.execute(transaction);
    await transaction.executeQuery(appendQuery([{ stream: "probe", expectedVersion: 0, atMs: 0, events }]));
    await sql`rollback to probe`.execute(transaction);
  });
}
