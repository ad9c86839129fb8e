import { type SqlBool, sql } from "kysely";

/**
 * A condition that always holds, and lets its transaction commit without waiting for the disk. It is for rows that
 * are made again if a crash takes them. They never outlast anything that was committed before them.
 */
export const UNFLUSHED = sql<SqlBool>`(select set_config('synchronous_commit', 'off', true)) = 'off'`;
