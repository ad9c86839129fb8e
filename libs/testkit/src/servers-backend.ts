/** What a way of running PostgreSQL and NATS must offer. Addresses stay the same across restarts. */
export interface Backend {
  /** The owner's. */
  readonly databaseUrl: string;
  readonly natsUrl: string;
  /** Stops at once, with no checkpoint: the next start recovers from the write-ahead log. */
  crashPostgres(): Promise<void>;
  startPostgres(): Promise<void>;
  stopNats(): Promise<void>;
  startNats(): Promise<void>;
  /** Kills NATS, deletes its data and starts it again. */
  wipeNats(): Promise<void>;
  /** SIGKILL for both. */
  kill(): Promise<void>;
  /** Runs one of PostgreSQL's client programs as the owner, and gives its output. */
  runClient(program: "pg_dump" | "psql", args: readonly string[], script?: string): Promise<string>;
  stop(): Promise<void>;
}
