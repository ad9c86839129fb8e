import { Failure } from "@orrery/local";
import pg from "pg";

const CONNECT_TIMEOUT_MS = 20_000;
/** Values must be written the same way on every server, and no limit of a server's may cut a long copy short. */
const SETTINGS = `
  set client_encoding = 'UTF8'; set datestyle = 'ISO'; set intervalstyle = 'postgres'; set extra_float_digits = 3;
  set statement_timeout = 0; set lock_timeout = 0; set idle_in_transaction_session_timeout = 0;
  set synchronous_commit = on; set row_security = off`;

export const quoted = (...names: string[]): string => names.map(pg.escapeIdentifier).join(".");

export const copyTarget = (schema: string, table: string, columns: readonly string[]): string =>
  `${quoted(schema, table)} (${columns.map((column) => quoted(column)).join(", ")})`;

/** One connection. Whatever `work` has not committed is undone when it ends. */
export async function inSession<Result>(url: string, work: (client: pg.Client) => Promise<Result>): Promise<Result> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true });
  client.on("error", () => {});
  try {
    await client.connect().catch((error) => {
      throw new Failure(`Cannot use the PostgreSQL that DATABASE_URL names: ${error.message || error.code}`);
    });
    await client.query(SETTINGS);
    return await work(client);
  } catch (error) {
    throw error instanceof pg.DatabaseError ? new Failure(`PostgreSQL says: ${error.message}.`) : error;
  } finally {
    await client.end();
  }
}
