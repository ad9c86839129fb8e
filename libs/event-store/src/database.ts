import { unavailable } from "@orrery/protocol";
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from "kysely";
import pg from "pg";

export interface DatabaseOptions {
  readonly url: string;
  readonly schema: string;
  readonly connections: number;
  readonly queryTimeoutMs?: number;
  /** For connections that run the same few statements for ever. PostgreSQL then parses each one once. */
  readonly preparesStatements?: boolean;
  /** Waited for before each connection is taken, and disposed of when that is given back. */
  readonly admit?: () => Promise<Disposable> | undefined;
}

const CONNECT_TIMEOUT_MS = 5000;
/** Left to the system, a query whose server has vanished would wait two hours for the first probe. */
const PROBE_AFTER_MS = 5000;
/** Frees the row locks of a replica that froze in the middle of a transaction. */
const IDLE_TRANSACTION_TIMEOUT_MS = 5000;
/** Lost connections, rolled-back transactions, lack of resources, shutdown, a standby, and I/O errors. */
const PASSING_STATES = /^(08|25P03|25006|40|53|57|58)/;

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

export function sqlState(error: unknown): string | undefined {
  return error instanceof pg.DatabaseError ? error.code : undefined;
}

/** Whatever trying again can mend is thrown as `unavailable`, so callers can tell an outage from a bug. */
function connectionsOf(pool: pg.Pool, preparesStatements = false): PostgresPool {
  const outage = (error: unknown): Error => unavailable("The database is not answering.", error);
  const wrappers = new WeakMap<pg.PoolClient, PostgresPoolClient>();
  const names = new Map<string, string>();
  const nameOf = (text: string): string | undefined => {
    if (preparesStatements && !names.has(text)) names.set(text, `statement ${names.size}`);
    return names.get(text);
  };
  const wrap = (client: pg.PoolClient): PostgresPoolClient => {
    let isBroken = false;
    const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
      client.query({ name: nameOf(text), text, values }).catch((error) => {
        const state = sqlState(error);
        if (state && !PASSING_STATES.test(state)) throw error;
        isBroken = true;
        throw outage(error);
      });
    return { query, release: () => client.release(isBroken) } as unknown as PostgresPoolClient;
  };
  return {
    options: pool.options,
    end: () => pool.end(),
    async connect(): Promise<PostgresPoolClient> {
      const client = await pool.connect().catch((error) => Promise.reject(outage(error)));
      const wrapper = wrappers.get(client) ?? wrap(client);
      wrappers.set(client, wrapper);
      return wrapper;
    },
  };
}

function admitting(pool: PostgresPool, admit: DatabaseOptions["admit"]): PostgresPool {
  async function connect(): Promise<PostgresPoolClient> {
    const turn = await admit?.();
    if (!turn) return pool.connect();
    using held = new DisposableStack();
    held.use(turn);
    const client = await pool.connect();
    held.defer(() => client.release());
    const kept = held.move();
    return { ...client, release: () => kept.dispose() };
  }
  return admit ? { ...pool, connect } : pool;
}

export function openDatabase<Tables>(options: DatabaseOptions): Kysely<Tables> {
  const { url, schema, connections, queryTimeoutMs, preparesStatements } = options;
  const pool = new pg.Pool({
    connectionString: url,
    application_name: `orrery-${schema}`,
    // A confirmed move must be on disk, whatever the server's default is.
    options: `-c search_path=${schema} -c synchronous_commit=on -c jit=off`,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_TIMEOUT_MS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: queryTimeoutMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: PROBE_AFTER_MS,
    max: connections,
    types,
  });
  // A connection that dies fails its next query. Unheard, the same error would also end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const admitted = admitting(connectionsOf(pool, preparesStatements), options.admit);
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: admitted }) });
}
