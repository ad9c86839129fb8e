import { StartupError } from "@orrery/process";
import { type Kysely, sql } from "kysely";
import pg from "pg";
import { connect, explain, isOutage } from "./connection/index.ts";
import { outage } from "./problems.ts";
import { READ_TABLE_PREFIX } from "./projections/generation.ts";

const { escapeIdentifier, escapeLiteral } = pg;

export interface Login {
  readonly name: string;
  readonly password: string;
  /** Why the role could not log in, if it exists and could not. */
  readonly failure?: unknown;
}

/** Undefined when the service uses the owner's own role, perhaps under a name that a pooler gives it. */
export async function tryLogin(owner: Kysely<unknown>, serviceUrl: string): Promise<Login | undefined> {
  const { username, password } = new URL(serviceUrl);
  const login = { name: decodeURIComponent(username), password: decodeURIComponent(password) };
  const { rows } = await sql<{ is_owner: boolean }>`
    select rolname = current_user as is_owner from pg_roles where rolname = ${login.name}`.execute(owner);
  if (!login.name || rows[0]?.is_owner) return undefined;
  if (rows.length === 0) return login;
  try {
    await (await connect(serviceUrl)).end();
    return login;
  } catch (failure) {
    if (isOutage(failure)) throw outage(failure);
    return { ...login, failure };
  }
}

/**
 * Gives a service's role its own schema and nothing else. It can add to the log only through `append_batch`,
 * and it owns its read models, which it makes and drops while it runs.
 */
export async function admitRole(owner: Kysely<unknown>, schemaName: string, login: Login): Promise<void> {
  const { name, failure } = login;
  const { rows } = await sql<{
    is_member: boolean | null;
    is_admin: boolean;
    is_old: boolean;
    may_create_roles: boolean;
    read_tables: string[];
  }>`
    select pg_has_role(oid, 'usage') as is_member, pg_has_role(oid, 'member with admin option') as is_admin,
      current_setting('server_version_num')::integer < 160000 as is_old,
      (select rolcreaterole from pg_roles where rolname = current_user) as may_create_roles,
      array(
        select tablename::text from pg_tables
        where schemaname = ${schemaName} and starts_with(tablename, ${READ_TABLE_PREFIX}) and tableowner <> ${name}
      ) as read_tables
    from (select (select oid from pg_roles where rolname = ${name})) role`.execute(owner);
  const found = rows[0] as (typeof rows)[number];
  const [role, schema] = [escapeIdentifier(name), escapeIdentifier(schemaName)];
  if (failure && !found.is_old && !found.is_admin) {
    throw new StartupError(
      `its role cannot log in (${explain(failure)}), and the database's owner may not change that role. ` +
        `As a superuser, run: grant ${role} to <the owner> with admin option`,
    );
  }
  const credential = `login password ${escapeLiteral(login.password)}`;
  const statements = [
    ...(found.is_member === null ? [`create role ${role} ${credential}`] : []),
    // A password that works is left alone: setting it needs more rights, and spoils the keys that a pooler holds.
    ...(failure ? [`alter role ${role} ${credential}`] : []),
    // The owner must be able to back up the tables that the role makes.
    ...(found.is_member ? [] : [`grant ${role} to current_user`]),
    // From 16 on, changing a role takes this. Whoever creates one there gets it, but `pg_upgrade` gives it to nobody.
    ...(found.is_old && !found.is_admin && found.may_create_roles
      ? [`grant ${role} to current_user with admin option`]
      : []),
    `grant usage, create on schema ${schema} to ${role}`,
    // After a restore they belong to whoever restored them.
    ...found.read_tables.map((table) => `alter table ${escapeIdentifier(table)} owner to ${role}`),
    `grant select, insert, update, delete on all tables in schema ${schema} to ${role}`,
    `grant usage on all sequences in schema ${schema} to ${role}`,
    `revoke insert, update, delete on events, head from ${role}`,
    `revoke update, delete on operator_actions, operator_outcomes from ${role}`,
  ];
  await sql.raw(statements.join(";")).execute(owner);
}
