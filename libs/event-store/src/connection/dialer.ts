import pg from "pg";
import { lacksTls, mayDependOnTls } from "./refusals.ts";
import { TLS_PARAMETERS, tlsChoices } from "./tls.ts";

const CONNECT_TIMEOUT_MS = 20_000;

/** Reads a database's URL as `psql` does, and remembers whether the server took TLS where the URL leaves that open. */
export class Dialer {
  readonly #choices: readonly pg.ClientConfig[];
  #config: pg.ClientConfig;

  constructor(url: string) {
    const [address = "", ...query] = url.split("?");
    const parameters = new URLSearchParams(query.join("?"));
    const isSocket = /^(\/|%2f)/i.test(parameters.get("host") ?? URL.parse(address)?.hostname ?? "");
    const choices = isSocket ? [false] : tlsChoices(parameters);
    for (const name of TLS_PARAMETERS) parameters.delete(name);
    const connectionString = parameters.size > 0 ? `${address}?${parameters}` : address;
    this.#choices = choices.map((ssl) => ({ connectionString, ssl }));
    this.#config = this.#choices[0] as pg.ClientConfig;
  }

  /** For the next connection. */
  get config(): pg.ClientConfig {
    return this.#config;
  }

  /** `attempt` connects with `config`. It gets a second try if TLS may be why it failed. */
  async dial<Connection>(attempt: () => Promise<Connection>): Promise<Connection> {
    const tried = this.#config;
    try {
      return await attempt();
    } catch (first) {
      const other = this.#choices.find((choice) => choice !== tried);
      if (!other || !mayDependOnTls(first)) throw first;
      this.#config = other;
      return attempt().catch((second) => {
        if (!lacksTls(first)) this.#config = tried;
        const [encrypted, plain] = tried.ssl ? [first, second] : [second, first];
        throw lacksTls(encrypted) ? plain : encrypted;
      });
    }
  }
}

/** One connection, with no settings. Behind a pooler, only what is set within a transaction holds. */
export async function connect(url: string): Promise<pg.Client> {
  const dialer = new Dialer(url);
  return dialer.dial(async () => {
    const client = new pg.Client({ ...dialer.config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true });
    // A connection that dies fails its next query. Unheard, the same error would also end the process.
    client.on("error", () => {});
    await client.connect().catch((error) => client.end().then(() => Promise.reject(error)));
    return client;
  });
}

/** SQL for whether a pooler is in between. One gives its clients process ids of its own making. */
export function isPooledSql(client: pg.ClientBase): string {
  return `pg_backend_pid() <> ${Number((client as pg.ClientBase & { processID: number }).processID)}`;
}
