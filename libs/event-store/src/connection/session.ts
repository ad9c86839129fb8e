import pg from "pg";
import { EPOCH_SQL, type Epoch } from "../epoch.ts";
import { isPooledSql } from "./dialer.ts";

export type Query = (text: string, values: unknown[]) => Promise<pg.QueryResult>;

export interface SessionOptions {
  readonly schema: string;
  readonly epoch: Epoch;
  readonly plansOnce: boolean;
  /** The name to prepare a statement under, if any. */
  nameOf(text: string, values: unknown[]): string | undefined;
}

const GREETING_TIMEOUT_MS = 5000;

function settingsSql({ schema, plansOnce }: SessionOptions, isLocal: string): string {
  const settings = {
    application_name: `orrery-${schema}`,
    search_path: pg.escapeIdentifier(schema),
    // A confirmed move must be on disk, and on any synchronous standby, whatever the server's default is.
    synchronous_commit: "on",
    jit: "off",
    // Frees the row locks of a replica that froze in the middle of a transaction.
    idle_in_transaction_session_timeout: "5s",
    // A plan that was made while a table was empty would otherwise go on reading all of it.
    ...(plansOnce && { plan_cache_mode: "force_generic_plan", enable_seqscan: "off" }),
  };
  return Object.entries(settings)
    .map(([name, value]) => `set_config('${name}', ${pg.escapeLiteral(value)}, ${isLocal})`)
    .join(", ");
}

/** Readies a new connection, whose queries then run with the service's settings and only in the present epoch. */
export async function openSession(client: pg.ClientBase, options: SessionOptions): Promise<Query> {
  const { epoch, nameOf } = options;
  const isPooled = isPooledSql(client);
  const text = `select ${EPOCH_SQL} as epoch, ${isPooled} as is_pooled, ${settingsSql(options, isPooled)}`;
  const greeting = { text, query_timeout: GREETING_TIMEOUT_MS };
  const [found] = (await client.query(greeting)).rows;
  epoch.admit(found.epoch);
  if (found.is_pooled) return throughPooler(client, options);
  return (text, values) => client.query({ name: nameOf(text, values), text, values });
}

/**
 * A pooler may lend each transaction another connection, even one to another server. So each sets its own settings and
 * checks the epoch, and a lone statement gets a transaction. These are pipelined, and cost no further round trip.
 */
function throughPooler(client: pg.ClientBase, options: SessionOptions): Query {
  const { epoch } = options;
  const { id } = epoch;
  // The statement is on its way before the answer is here, so on another server it must be unable to write.
  const preamble = `select epoch, ${settingsSql(options, "true")},
    case when epoch <> ${pg.escapeLiteral(id)} then set_config('transaction_read_only', 'on', true) end
    from (select ${EPOCH_SQL} as epoch) server`;
  const begin = async (text: string): Promise<pg.QueryResult> => {
    const [begun, set] = (await client.query(`${text}; ${preamble}`)) as unknown as pg.QueryResult[];
    const found = set?.rows[0].epoch;
    if (found === id) return begun as pg.QueryResult;
    epoch.admit(found);
    throw new Error("The pooler now leads to another server.");
  };
  let isInTransaction = false;
  return async (text, values) => {
    if (/^(begin|start transaction)\b/.test(text)) {
      isInTransaction = true;
      return begin(text);
    }
    if (isInTransaction) {
      isInTransaction = !/^(commit|rollback)$/.test(text);
      return client.query(text, values);
    }
    const steps = [begin("begin"), client.query(text, values), client.query("commit")] as const;
    for (const step of await Promise.allSettled(steps)) if (step.status === "rejected") throw step.reason;
    return steps[1];
  };
}
