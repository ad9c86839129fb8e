import pg from "pg";

export class BadDatabaseUrl extends Error {}

/** Lost connections, rolled-back transactions, lack of resources, shutdown, a standby, and I/O errors. */
const PASSING_STATES = /^(08|25P03|25006|40|53|57|58)/;
/** PgBouncer gives every error this state, so only its words tell a refusal from an outage. */
const POOLER_STATE = "08P01";
const POOLER_REFUSALS =
  /unsupported startup|no such (database|user)|auth\w* failed|login rejected|not allowed in|(SSL|TLS) required|config error/i;
const TLS_FAILURES = /CERT|UNABLE_TO_VERIFY|^ERR_(TLS|SSL|OSSL)_/;

export function sqlState(error: unknown): string | undefined {
  return error instanceof pg.DatabaseError ? error.code : undefined;
}

/** PostgreSQL 15 gives a new connection that cannot save its catalogue cache an internal error, with no cause. */
export const isDiskFull = (error: unknown): boolean =>
  sqlState(error) === "53100" || (sqlState(error) === "XX000" && /could not write init file/.test(String(error)));

export const lacksTls = (error: unknown): boolean => /server does not support SSL/.test(String(error));

const failedTls = (error: unknown): boolean =>
  lacksTls(error) || (!sqlState(error) && TLS_FAILURES.test(String((error as NodeJS.ErrnoException)?.code)));

/** Whether the other choice of `sslmode=prefer` or `allow` might get through. */
export function mayDependOnTls(error: unknown): boolean {
  return failedTls(error) || sqlState(error) === "28000" || /(SSL|TLS) required/.test(String(error));
}

/** Whether waiting can mend it, as against a change of settings or of code. */
export function isOutage(error: unknown): boolean {
  const state = sqlState(error);
  if (state === POOLER_STATE) return !POOLER_REFUSALS.test(String(error));
  if (state) return PASSING_STATES.test(state) || isDiskFull(error);
  return !(error instanceof BadDatabaseUrl || failedTls(error) || /SASL: .*password/.test(String(error)));
}

/** The server's words, and what to do where they do not say. */
export function explain(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  if (lacksTls(error)) return "the server offers no TLS, which sslmode demands";
  if (failedTls(error)) return `TLS failed (${message}). Check sslmode, and name the server's authority in sslrootcert`;
  if (/SASL: .*password/.test(message)) return "the server wants a password, and the URL has none";
  if (/unsupported startup/.test(message)) return `${message}. The pooler refuses it, so take it out of the URL`;
  if (/^Query read timeout/.test(message)) return "it took the login and then fell silent, as a full pooler does";
  return message || String(code);
}
