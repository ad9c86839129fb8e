import { type RawBuilder, sql } from "kysely";

/**
 * Rows in the shape of a table, to select from, as in `insert into … select * from ${jsonRows(…)}`. They travel as one
 * parameter, so there may be any number of them, or none.
 */
export function jsonRows(table: string, rows: readonly object[]): RawBuilder<unknown> {
  return sql`json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows)})`;
}
