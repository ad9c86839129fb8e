import { type Kysely, sql } from "kysely";
import { Migrator } from "kysely/migration";
import { openDatabase } from "./database.ts";
import { log } from "./migrations/0001-log.ts";
import { append } from "./migrations/0002-append.ts";
import { admitRole } from "./roles.ts";

/** SQL scripts, run once each in the order of their names. They only add, since the last release may still run. */
export type Migrations = Readonly<Record<string, string>>;

export interface MigrateOptions {
  readonly ownerUrl: string;
  /** Names the role that the service will use, and its password. */
  readonly serviceUrl: string;
  readonly schema: string;
  readonly migrations: Migrations;
}

const STORE_MIGRATIONS: Migrations = { "0001-log": log, "0002-append": append };

/** Safe when replicas start together, and when the database is newer than this code. */
export async function migrate({ ownerUrl, serviceUrl, schema, migrations }: MigrateOptions): Promise<void> {
  const db = openDatabase<unknown>({ url: ownerUrl, schema, connections: 1 });
  try {
    // The only connection keeps the lock until it closes.
    await sql`select pg_advisory_lock(hashtext(${`orrery.${schema}`}))`.execute(db);
    await sql`create schema if not exists ${sql.id(schema)}`.execute(db);
    await run(db, schema, "store_migrations", STORE_MIGRATIONS);
    await run(db, schema, "service_migrations", migrations);
    await admitRole(db, schema, new URL(serviceUrl));
  } finally {
    await db.destroy();
  }
}

async function run(db: Kysely<unknown>, schema: string, table: string, scripts: Migrations): Promise<void> {
  const { rows } = await sql<{ found: boolean }>`select to_regclass(${table}) is not null as found`.execute(db);
  const done = rows[0]?.found ? (await sql<{ name: string }>`select name from ${sql.id(table)}`.execute(db)).rows : [];
  // Kysely would throw on meeting the migrations of a newer release.
  if (Object.keys(scripts).every((name) => done.some((row) => row.name === name))) return;

  const steps = Object.entries(scripts).map(([name, script]) => [
    name,
    { up: async (migrating: Kysely<unknown>) => void (await sql.raw(script).execute(migrating)) },
  ]);
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => Object.fromEntries(steps) },
    migrationTableSchema: schema,
    migrationTableName: table,
    migrationLockTableName: `${table}_lock`,
  }).migrateToLatest();
  if (error) throw error;
}
