import { createHash, createHmac } from "node:crypto";
import { Failure } from "./failure.ts";

const CONNECT_TIMEOUT_MS = 20_000;
/** PostgreSQL cuts longer names short. */
const MAX_ROLE_LENGTH = 63;

export async function query<Row extends object>(url: string, sql: string, values: unknown[] = []): Promise<Row[]> {
  // Loaded here, because most commands use this library and few of them the database.
  const { Client } = await import("pg");
  const client = new Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  client.on("error", () => {});
  try {
    await client.connect();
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

/** Gives each service's own URL, or undefined when the owner's must serve for all. */
export async function serviceUrls(
  ownerUrl: string,
  secret: string,
): Promise<((service: string) => string) | undefined> {
  const [owner] = await query<{ database: string; mayCreateRoles: boolean; isOnSocket: boolean }>(
    ownerUrl,
    `select current_database() as database, rolsuper or rolcreaterole as "mayCreateRoles",
       inet_client_addr() is null as "isOnSocket" from pg_roles where rolname = current_user`,
  ).catch((error: NodeJS.ErrnoException) => {
    throw new Failure(`Cannot use the PostgreSQL that DATABASE_URL names: ${error.message || error.code}`);
  });
  // Over a Unix socket PostgreSQL usually goes by the system's user name, and would turn the new roles away.
  if (!owner?.mayCreateRoles || owner.isOnSocket || !URL.parse(ownerUrl)?.host) return undefined;
  return (service) => {
    const url = new URL(ownerUrl);
    url.username = roleName(owner.database, service);
    url.password = createHmac("sha256", secret).update(`database role ${url.username}`).digest("hex");
    url.pathname = url.pathname.length > 1 ? url.pathname : `/${encodeURIComponent(owner.database)}`;
    for (const name of ["user", "password"]) url.searchParams.delete(name);
    return url.href;
  };
}
