import { type Kysely, sql } from "kysely";
import pg from "pg";
import { READ_TABLE_PREFIX } from "./projections/generation.ts";

const { escapeIdentifier, escapeLiteral } = pg;

/**
 * Gives a service's role its own schema and nothing else. It can add to the log only through `append_batch`,
 * and it owns its read models, which it makes and drops while it runs.
 */
export async function admitRole(owner: Kysely<unknown>, schemaName: string, serviceUrl: URL): Promise<void> {
  const name = decodeURIComponent(serviceUrl.username);
  const { rows } = await sql<{ is_owner: boolean; is_member: boolean | null; read_tables: string[] }>`
    select current_user = ${name} as is_owner,
      (select pg_has_role(oid, 'usage') from pg_roles where rolname = ${name}) as is_member,
      array(
        select tablename::text from pg_tables
        where schemaname = ${schemaName} and starts_with(tablename, ${READ_TABLE_PREFIX}) and tableowner <> ${name}
      ) as read_tables`.execute(owner);
  const [found] = rows;
  if (!name || !found || found.is_owner) return;

  const [role, schema] = [escapeIdentifier(name), escapeIdentifier(schemaName)];
  const password = escapeLiteral(decodeURIComponent(serviceUrl.password));
  const statements = [
    `${found.is_member === null ? "create" : "alter"} role ${role} login password ${password}`,
    // The owner must be able to back up the tables that the role makes.
    ...(found.is_member ? [] : [`grant ${role} to current_user`]),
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
