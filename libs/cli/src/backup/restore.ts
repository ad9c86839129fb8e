import { pipeline } from "node:stream/promises";
import { MIGRATION_TABLES, migrationLock, migrationTableScript } from "@orrery/event-store";
import { Failure } from "@orrery/local";
import type pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import type { Archive, SchemaEntry } from "./archive.ts";
import { findSchemas, findTables, hasRows } from "./catalogue.ts";
import { begin, copyTarget, inSession, quoted } from "./session.ts";

/** Migrations alone fill these. */
const NEVER_EMPTY: readonly string[] = ["head", ...Object.values(MIGRATION_TABLES)];

export interface RestoreOptions {
  readonly ownerUrl: string;
  readonly archive: Archive;
  /** What `scriptsFor` gave. */
  readonly scripts: ReadonlyMap<string, readonly string[]>;
  readonly signal: AbortSignal;
  emptyBus(): Promise<void>;
}

/** Loads a backup in one transaction. */
export function restore({ ownerUrl, archive, scripts, signal, emptyBus }: RestoreOptions): Promise<void> {
  return inSession(ownerUrl, async (client) => {
    await begin(client);
    // A service that starts meanwhile waits here, before it migrates.
    for (const name of scripts.keys()) {
      await client.query("select pg_advisory_xact_lock(hashtext($1))", [migrationLock(name)]);
    }
    await clearTheWay(client);
    try {
      for (const schema of archive.manifest.schemas) {
        await createSchema(client, schema, scripts.get(schema.name) ?? []);
        await withoutForeignKeys(client, schema.name, () => load(client, schema, archive, signal));
      }
    } finally {
      // Also after a failure, which is best explained by damage if there is any.
      if (!signal.aborted) await archive.check();
    }
    // The logs can fill the bus again, so nothing is lost if the commit then fails.
    await emptyBus();
    signal.throwIfAborted();
    await client.query("commit");
  });
}

/** Refuses a database that is in use or has data, and drops the schemas of one that was only migrated. */
async function clearTheWay(client: pg.Client): Promise<void> {
  const { rows } = await client.query(
    `select distinct substr(application_name, length('orrery-') + 1) as name from pg_stat_activity
     where datname = current_database() and application_name like 'orrery-%' order by 1`,
  );
  if (rows.length > 0) {
    const names = rows.map(({ name }) => name).join(", ");
    throw new Failure(`Services are using this database (${names}). Stop them, and restore into an empty database.`);
  }
  for (const schema of await findSchemas(client)) {
    for (const { name } of await findTables(client, schema)) {
      if (NEVER_EMPTY.includes(name) || !(await hasRows(client, schema, name))) continue;
      throw new Failure(
        `This database already has data, in ${schema}.${name}. ` +
          "Restore into an empty database or a new data folder, before Orrery first starts on it.",
      );
    }
    await client.query(`drop schema ${quoted(schema)} cascade`);
  }
}

async function createSchema(client: pg.Client, schema: SchemaEntry, scripts: readonly string[]): Promise<void> {
  await client.query(
    `create schema if not exists ${quoted(schema.name)}; set local search_path = ${quoted(schema.name)}`,
  );
  for (const table of Object.keys(schema.migrations)) await client.query(migrationTableScript(quoted(table)));
  for (const script of scripts) await client.query(script);
}

/** Lets tables load in any order. The keys are checked as they are put back. */
async function withoutForeignKeys(client: pg.Client, schema: string, work: () => Promise<void>): Promise<void> {
  const { rows } = await client.query(
    `select format('alter table %s drop constraint %I', conrelid::regclass, conname) as remove,
       format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as put_back
     from pg_constraint where contype = 'f' and connamespace = $1::regnamespace`,
    [quoted(schema)],
  );
  for (const { remove } of rows) await client.query(remove);
  await work();
  for (const { put_back } of rows) await client.query(put_back);
}

async function load(client: pg.Client, schema: SchemaEntry, archive: Archive, signal: AbortSignal): Promise<void> {
  for (const { name, columns } of schema.tables) {
    // What a migration inserted is in the backup too.
    if (await hasRows(client, schema.name, name)) await client.query(`delete from ${quoted(schema.name, name)}`);
    const table = client.query(copyFrom(`copy ${copyTarget(schema.name, name, columns)} from stdin`));
    await pipeline(
      archive.nextTable(),
      table.on("error", () => {}),
      { signal },
    );
    await client.query(`analyze ${quoted(schema.name, name)}`);
  }
  // Whoever restores a backup accepts the rules in it, which may be signed with another installation's secret.
  if (schema.tables.some(({ name }) => name === "rule_bundles")) {
    await client.query(`update ${quoted(schema.name, "rule_bundles")} set is_restored = true`);
  }
  for (const [name, value] of Object.entries(schema.sequences)) {
    await client.query("select setval($1, $2)", [quoted(schema.name, name), value]);
  }
}
