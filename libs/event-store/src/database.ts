import { Socket } from "node:net";
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { Dialer } from "./connection/dialer.ts";
import { isOutage } from "./connection/refusals.ts";
import { openSession } from "./connection/session.ts";
import { isOutdated, MAX_PREPARED_PER_CONNECTION, Statements } from "./connection/statements.ts";
import { Epoch } from "./epoch.ts";
import { outage } from "./problems.ts";

export interface DatabaseOptions {
  readonly url: string;
  readonly schema: string;
  readonly connections: number;
  readonly queryTimeoutMs?: number;
  /** For connections that only look things up by an index, whatever the values. Each statement is then planned once. */
  readonly plansOnce?: boolean;
  /** Waited for before each connection is taken, and disposed of when that is given back. */
  readonly admit?: () => Promise<Disposable> | undefined;
  /** Pools whose work is mixed must share one. */
  readonly epoch?: Epoch;
  /** Hears each `unavailable` that a statement meets, and of each connection that is lost. */
  readonly onOutage?: (error: Error) => void;
}

const CONNECT_TIMEOUT_MS = 5000;
/** Left to the system, a query whose server has vanished would wait two hours for the first probe. */
const PROBE_AFTER_MS = 5000;
/** A connection holds megabytes of the server's memory, and a new one costs as much as fifty statements. */
const CLOSE_IDLE_MS = 20_000;

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** Whatever trying again can mend is thrown as `unavailable`, so callers can tell an outage from a bug. */
function openPool(options: DatabaseOptions, epoch: Epoch): PostgresPool {
  const { url, schema, connections, queryTimeoutMs, plansOnce = false } = options;
  const dialer = new Dialer(url);
  const statements = new Statements();

  class Client extends pg.Client {
    readonly socket: Socket;
    forKysely: PostgresPoolClient | undefined;

    constructor() {
      const socket = new Socket();
      super({
        ...dialer.config,
        stream: () => socket,
        pipeline: true,
        connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
        query_timeout: queryTimeoutMs,
        keepAlive: true,
        keepAliveInitialDelayMillis: PROBE_AFTER_MS,
        types,
      });
      this.socket = socket;
      // A connection that dies fails its next query. Unheard, the same error would also end the process.
      this.on("error", () => {});
    }
  }

  async function prepare(client: Client & pg.PoolClient): Promise<PostgresPoolClient> {
    const prepared = new Set<string>();
    const nameOf = (text: string, values: unknown[]): string | undefined => {
      const name = statements.nameOf(text, values);
      if (name) prepared.add(name);
      return name;
    };
    const run = await openSession(client, { schema, epoch, plansOnce, nameOf }).catch((error) => {
      client.release(true);
      throw error;
    });
    const callOff = epoch.onEnding(() => client.socket.destroy());
    client.once("end", callOff);
    let isBroken = false;
    const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
      run(text, values).catch((error) => {
        if (!isOutage(error) && !isOutdated(error)) throw error;
        isBroken = true;
        const refusal = outage(error);
        options.onOutage?.(refusal);
        throw refusal;
      });
    const release = (): void => client.release(isBroken || prepared.size > MAX_PREPARED_PER_CONNECTION);
    return { query, release } as unknown as PostgresPoolClient;
  }

  const pool = new pg.Pool({
    Client,
    max: connections,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: CLOSE_IDLE_MS,
  });
  pool.on("error", (error) => options.onOutage?.(outage(error)));
  return {
    options: pool.options,
    end: () => pool.end(),
    async connect(): Promise<PostgresPoolClient> {
      try {
        const client = (await dialer.dial(() => pool.connect())) as Client & pg.PoolClient;
        client.forKysely ??= await prepare(client);
        return client.forKysely;
      } catch (error) {
        throw outage(error);
      }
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

export class Database<Tables> extends Kysely<Tables> {
  readonly epoch: Epoch;

  constructor(options: DatabaseOptions) {
    const { epoch = new Epoch() } = options;
    super({ dialect: new PostgresDialect({ pool: admitting(openPool(options, epoch), options.admit) }) });
    this.epoch = epoch;
  }
}

export function openDatabase<Tables>(options: DatabaseOptions): Database<Tables> {
  return new Database(options);
}
