import { query } from "@orrery/local";
import type { Servers } from "@orrery/testkit/servers";

const SIZES = `
  select schemaname || '.' || relname as name, pg_total_relation_size(relid) as bytes from pg_stat_user_tables`;

const WAL_FILES = 8;

/** A new PostgreSQL stops all commits for about 70 ms whenever it makes a log file. One in use recycles its old ones. */
export async function fillWalPool(databaseUrl: string): Promise<void> {
  for (let file = 0; file < WAL_FILES; file++) {
    await query(databaseUrl, "select pg_logical_emit_message(false, '', ''), pg_switch_wal()");
  }
  await query(databaseUrl, "checkpoint");
}

/** Starts counting the database's growth. The result gives the bytes that each table has gained, with its indexes. */
export async function diskMeter({ databaseUrl }: Servers): Promise<() => Promise<Record<string, number>>> {
  const read = async () => new Map((await query(databaseUrl, SIZES)).map(({ name, bytes }) => [name, Number(bytes)]));
  const start = await read();
  return async () => {
    const growth = [...(await read())].map(([name, bytes]) => [name, bytes - (start.get(name) ?? 0)] as const);
    return Object.fromEntries(growth.filter(([, bytes]) => bytes !== 0).sort(([, one], [, other]) => other - one));
  };
}
