import { type Kysely, sql } from "kysely";
import { openDatabase } from "./database.ts";
import { log } from "./migrations/0001-log.ts";
import { append } from "./migrations/0002-append.ts";
import { operators } from "./migrations/0003-operators.ts";
import { appendColumns } from "./migrations/0004-append-columns.ts";
import { appendBatch } from "./migrations/0005-append-batch.ts";
import { faults } from "./migrations/0006-faults.ts";
import { oneAppend } from "./migrations/0007-one-append.ts";
import { ruleBundles } from "./migrations/0008-rule-bundles.ts";
import { rewinds } from "./migrations/0009-rewinds.ts";
import { timerStarts } from "./migrations/0010-timer-starts.ts";
import { publicEvents } from "./migrations/0011-public-events.ts";
import { READ_TABLE_PREFIX } from "./projections/generation.ts";
import { admitRole, tryLogin } from "./roles.ts";

type Scripts = Readonly<Record<string, string>>;

/**
 * SQL scripts, run once each in the order of their names. They only add, since the last release may still run. A
 * library gives a list, to which a later release can add with no change in the services that use it.
 */
export type Migrations = Readonly<Record<string, string | readonly string[]>>;

export interface MigrateOptions {
  readonly ownerUrl: string;
  /** Names the role that the service will use, and its password. */
  readonly serviceUrl: string;
  readonly schema: string;
  readonly migrations: Migrations;
}

const STORE_MIGRATIONS: Scripts = {
  "0001-log": log,
  "0002-append": append,
  "0003-operators": operators,
  "0004-append-columns": appendColumns,
  "0005-append-batch": appendBatch,
  "0006-faults": faults,
  "0007-one-append": oneAppend,
  "0008-rule-bundles": ruleBundles,
  "0009-rewinds": rewinds,
  "0010-timer-starts": timerStarts,
  "0011-public-events": publicEvents,
};

export const MIGRATION_TABLES = { store: "store_migrations", service: "service_migrations" } as const;

/** Every script of a service, in the order of running, by the table that records it. */
export function allMigrations(own: Migrations): Record<string, Scripts> {
  const scripts = Object.entries(own).flatMap(([name, list]) =>
    [list].flat().map((script, at) => [at === 0 ? name : `${name}-${String(at + 1).padStart(2, "0")}`, script]),
  );
  return { [MIGRATION_TABLES.store]: STORE_MIGRATIONS, [MIGRATION_TABLES.service]: Object.fromEntries(scripts) };
}

export const migrationTableScript = (table: string): string =>
  `create table ${table} (name varchar(255) not null primary key, timestamp varchar(255) not null)`;

export const migrationLock = (schema: string): string => `orrery.${schema}`;

/** Whether a service makes the table's rows again by itself, so that a backup can leave it out. */
export function isDerivedTable(name: string): boolean {
  const locks = Object.values(MIGRATION_TABLES).map((table) => `${table}_lock`);
  return (
    new RegExp(`^${READ_TABLE_PREFIX}\\d+_`).test(name) ||
    ["projections", "snapshots", "starts", ...locks].includes(name)
  );
}

/** Safe when replicas start together, and when the database is newer than this code. */
export async function migrate({ ownerUrl, serviceUrl, schema, migrations }: MigrateOptions): Promise<void> {
  const db = openDatabase<unknown>({ url: ownerUrl, schema, connections: 1 });
  // Behind a pooler, a lock that outlasted its transaction would stay with whoever got that connection next.
  const locked = (work: (transaction: Kysely<unknown>) => Promise<unknown>): Promise<unknown> =>
    db.transaction().execute(async (transaction) => {
      await sql`select pg_advisory_xact_lock(hashtext(${migrationLock(schema)}))`.execute(transaction);
      // A connection learns what was created while it waited only when it next opens a table.
      await sql`select from pg_namespace limit 0`.execute(transaction);
      return work(transaction);
    });
  try {
    await locked((transaction) => sql`create schema if not exists ${sql.id(schema)}`.execute(transaction));
    for (const [table, scripts] of Object.entries(allMigrations(migrations))) {
      await locked((transaction) => run(transaction, table, scripts));
    }
    const login = serviceUrl === ownerUrl ? undefined : await tryLogin(db, serviceUrl);
    if (login) await locked((transaction) => admitRole(transaction, schema, login));
  } finally {
    await db.destroy();
  }
}

async function run(db: Kysely<unknown>, table: string, scripts: Scripts): Promise<void> {
  const names = Object.keys(scripts).sort();
  if (names.length === 0) return;
  await sql.raw(migrationTableScript(`if not exists ${table}`)).execute(db);
  const { rows: done } = await sql<{ name: string }>`select name from ${sql.id(table)}`.execute(db);
  for (const name of names.filter((name) => !done.some((row) => row.name === name))) {
    await sql.raw(scripts[name] as string).execute(db);
    await sql`insert into ${sql.id(table)} values (${name}, ${new Date().toISOString()})`.execute(db);
  }
}
