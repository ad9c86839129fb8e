import { connect, explain } from "@orrery/event-store/connection";
import { Failure } from "@orrery/local";
import pg from "pg";

/** Values must be written the same way on every server, and no limit of a server's may cut a long copy short. */
const SETTINGS = `
  set local client_encoding = 'UTF8'; set local datestyle = 'ISO'; set local intervalstyle = 'postgres';
  set local extra_float_digits = 3; set local statement_timeout = 0; set local lock_timeout = 0;
  set local idle_in_transaction_session_timeout = 0; set local synchronous_commit = on; set local row_security = off`;

export const quoted = (...names: string[]): string => names.map(pg.escapeIdentifier).join(".");

export const copyTarget = (schema: string, table: string, columns: readonly string[]): string =>
  `${quoted(schema, table)} (${columns.map((column) => quoted(column)).join(", ")})`;

/** The settings end with the transaction, so that none stays on a pooler's connection. */
export async function begin(client: pg.Client, mode = ""): Promise<void> {
  await client.query(`begin ${mode}; ${SETTINGS}`);
}

/** One connection. Whatever `work` has not committed is undone when it ends. */
export async function inSession<Result>(url: string, work: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = await connect(url).catch((error) => {
    throw new Failure(`Cannot use the PostgreSQL that DATABASE_URL names: ${explain(error)}`);
  });
  try {
    return await work(client);
  } catch (error) {
    throw error instanceof pg.DatabaseError ? new Failure(`PostgreSQL says: ${error.message}.`) : error;
  } finally {
    await client.end();
  }
}
