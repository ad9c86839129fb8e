import { createHash, createHmac, randomBytes } from "node:crypto";
import type { Client } from "pg";
import { Failure } from "./failure.ts";

/** PostgreSQL cuts longer names short. */
const MAX_ROLE_LENGTH = 63;

/** Loaded late, because most commands use this library and few of them the database. */
const connection = (): Promise<typeof import("@orrery/event-store/connection")> =>
  import("@orrery/event-store/connection");

export async function query<Row extends object>(url: string, sql: string, values: unknown[] = []): Promise<Row[]> {
  const client = await (await connection()).connect(url);
  try {
    return (await client.query<Row>(sql, values)).rows;
  } finally {
    await client.end();
  }
}

export function withDatabase(url: string, database: string): string {
  return Object.assign(new URL(url), { pathname: `/${database}` }).href;
}

/** Creates the database that `url` names, unless it exists. */
export async function ensureDatabase(url: string): Promise<void> {
  const name = new URL(url).pathname.slice(1);
  const { escapeIdentifier } = await import("pg");
  const cluster = withDatabase(url, "postgres");
  const found = await query(cluster, "select from pg_database where datname = $1", [name]);
  if (found.length === 0) await query(cluster, `create database ${escapeIdentifier(name)}`);
}

/** Roles belong to the whole cluster, so the name holds the database's, or a digest of it where that would not do. */
export function roleName(database: string, service: string): string {
  const name = `${database}_${service}`;
  if (/^(?!pg_)[a-z][a-z0-9_]*$/.test(name) && name.length <= MAX_ROLE_LENGTH) return name;
  const digest = createHash("sha256").update(name).digest("hex").slice(0, 16);
  return `orrery_${digest}_${service.replaceAll(/[^a-z0-9]/g, "_")}`.slice(0, MAX_ROLE_LENGTH);
}

function asRole(ownerUrl: string, database: string, role: string, password: string): string {
  const url = Object.assign(new URL(ownerUrl), { username: role, password });
  url.pathname = url.pathname.length > 1 ? url.pathname : `/${encodeURIComponent(database)}`;
  for (const name of ["user", "password"]) url.searchParams.delete(name);
  return url.href;
}

/** A pooler may know only the users in its own list, or log them all in as one. Only a trial tells. */
async function admitsNewRoles(owner: Client, ownerUrl: string, database: string): Promise<boolean> {
  const { isOutage } = await connection();
  const [role, password] = [`orrery_trial_${randomBytes(8).toString("hex")}`, randomBytes(32).toString("hex")];
  await owner.query(`create role ${role} login password '${password}'`);
  try {
    const url = asRole(ownerUrl, database, role, password);
    return (await query(url, "select where current_user = $1", [role])).length > 0;
  } catch (error) {
    if (isOutage(error)) throw error;
    return false;
  } finally {
    await owner.query(`drop role ${role}`);
  }
}

/** The database's name, if the owner can make roles that will be let in. */
async function databaseWithRoles(ownerUrl: string): Promise<string | undefined> {
  const { connect, isPooledSql } = await connection();
  const client = await connect(ownerUrl);
  try {
    const { rows } = await client.query(
      `select current_database() as database, rolsuper or rolcreaterole as "mayCreateRoles",
         inet_client_addr() is null as "isOnSocket", ${isPooledSql(client)} as "isPooled"
       from pg_roles where rolname = current_user`,
    );
    const [{ database, mayCreateRoles, isOnSocket, isPooled }] = rows;
    // Over a Unix socket PostgreSQL usually goes by the system's user name, and would turn the new roles away.
    if (!mayCreateRoles || isOnSocket || !URL.parse(ownerUrl)?.host) return undefined;
    return !isPooled || (await admitsNewRoles(client, ownerUrl, database)) ? database : undefined;
  } finally {
    await client.end();
  }
}

/** Gives each service's own URL, or undefined when the owner's must serve for all. */
export async function serviceUrls(
  ownerUrl: string,
  secret: string,
): Promise<((service: string) => string) | undefined> {
  const { explain } = await connection();
  const database = await databaseWithRoles(ownerUrl).catch((cause) => {
    throw new Failure(`Cannot use the PostgreSQL that DATABASE_URL names: ${explain(cause)}`, { cause });
  });
  if (database === undefined) return undefined;
  return (service) => {
    const role = roleName(database, service);
    return asRole(ownerUrl, database, role, createHmac("sha256", secret).update(`database role ${role}`).digest("hex"));
  };
}
