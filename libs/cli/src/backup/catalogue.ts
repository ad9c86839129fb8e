import { isDerivedTable, MIGRATION_TABLES } from "@orrery/event-store";
import { Failure } from "@orrery/local";
import type pg from "pg";
import type { SchemaEntry, TableEntry } from "./archive.ts";
import { begin, quoted } from "./session.ts";

/** The schemas that a service has migrated. The database may hold others, which are not Orrery's. */
export async function findSchemas(client: pg.Client): Promise<string[]> {
  const { rows } = await client.query("select schemaname from pg_tables where tablename = $1 order by 1", [
    MIGRATION_TABLES.store,
  ]);
  return rows.map(({ schemaname }) => schemaname);
}

/** Without those that the services make again by themselves. */
export async function findTables(client: pg.Client, schema: string): Promise<TableEntry[]> {
  const { rows } = await client.query<TableEntry>(
    `select relname as name, array_agg(attname::text order by attnum) as columns
     from pg_class join pg_attribute on attrelid = pg_class.oid
     where relnamespace = $1::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped and attgenerated = ''
     group by relname order by relname`,
    [quoted(schema)],
  );
  return rows.filter(({ name }) => !isDerivedTable(name));
}

/**
 * Begins a transaction that sees one moment. A migration that rewrites a table makes it look empty to any earlier
 * snapshot, so the tables are locked before the first query takes this one.
 */
export async function beginSnapshot(client: pg.Client): Promise<void> {
  const tables: string[] = [];
  for (const schema of await findSchemas(client)) {
    tables.push(...(await findTables(client, schema)).map(({ name }) => quoted(schema, name)));
  }
  if (tables.length === 0) throw new Failure("Orrery has never run on this database, so there is nothing to back up.");
  await begin(client, "isolation level repeatable read read only");
  await client.query(`lock table ${tables.join(", ")} in access share mode`);
}

export async function describeSchema(client: pg.Client, name: string): Promise<SchemaEntry> {
  const tables = await findTables(client, name);
  const migrations: Record<string, string[]> = {};
  for (const table of Object.values(MIGRATION_TABLES).filter((known) => tables.some((each) => each.name === known))) {
    const { rows } = await client.query(`select name from ${quoted(name, table)} order by name collate "C"`);
    migrations[table] = rows.map((row) => row.name);
  }
  const { rows } = await client.query(
    "select sequencename, last_value::text from pg_sequences where schemaname = $1 and last_value is not null",
    [name],
  );
  return {
    name,
    migrations,
    tables,
    sequences: Object.fromEntries(rows.map((row) => [row.sequencename, row.last_value])),
  };
}

export async function hasRows(client: pg.Client, schema: string, table: string): Promise<boolean> {
  return (await client.query(`select from ${quoted(schema, table)} limit 1`)).rowCount === 1;
}
