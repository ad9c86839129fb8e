import { query } from "@orrery/local";
import pg from "pg";
import { expect, onTestFinished } from "vitest";

/** Runs a statement and keeps its locks. `untilBlocking` gives the connections that wait for them. */
export async function holding(databaseUrl: string, statement: string, ...values) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query("begin");
  await client.query(statement, values);
  const blocked = () =>
    query(databaseUrl, "select pid from pg_stat_activity where $1 = any (pg_blocking_pids(pid))", [client.processID]);
  return {
    untilBlocking: () => expect.poll(blocked).not.toEqual([]).then(blocked),
    commit: () => client.query("commit"),
  };
}
