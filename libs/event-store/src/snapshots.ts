import { deserialize, serialize } from "node:v8";
import { gatheredWrite, type Logger } from "@orrery/process";
import type { StoreDatabase } from "./tables.ts";

export interface Versioned<Value> {
  readonly version: number;
  readonly value: Value;
}

interface Row {
  readonly stream: string;
  readonly version: number;
  readonly code_hash: string;
  readonly state: Buffer;
}

const MAX_SAVED_AT_ONCE = 100;

/** The format is V8's own. */
const keyOf = (codeHash: string): string => `${codeHash} ${process.versions.v8}`;

/** States saved part of the way through long streams. Only the code that saved one ever loads it. */
export class Snapshots {
  readonly #db: StoreDatabase;
  readonly #log: Logger;
  readonly #saveSoon = gatheredWrite((rows: Row[]) => this.#write(rows), MAX_SAVED_AT_ONCE);

  constructor(db: StoreDatabase, log: Logger) {
    this.#db = db;
    this.#log = log;
  }

  async load<State>(stream: string, codeHash: string, upToVersion: number): Promise<Versioned<State> | undefined> {
    const row = await this.#db
      .selectFrom("snapshots")
      .select(["version", "state"])
      .where("stream", "=", stream)
      .where("code_hash", "=", keyOf(codeHash))
      .where("version", "<=", upToVersion)
      .executeTakeFirst();
    try {
      return row && { version: row.version, value: deserialize(row.state) };
    } catch (err) {
      this.#log.warn({ err, stream }, "a snapshot cannot be read, so the state comes from the log");
      return undefined;
    }
  }

  /** Those that are asked for at about the same time share one statement. */
  async save(stream: string, codeHash: string, { version, value }: Versioned<unknown>): Promise<void> {
    using _pin = this.#db.epoch.pin();
    await this.#saveSoon({ stream, version, code_hash: keyOf(codeHash), state: serialize(value) });
  }

  async deleteAll(): Promise<void> {
    await this.#db.deleteFrom("snapshots").execute();
  }

  async #write(rows: Row[]): Promise<void> {
    // In one order, so that two replicas cannot deadlock, and with the newest of each stream last.
    rows.sort((one, other) =>
      one.stream === other.stream ? one.version - other.version : one.stream < other.stream ? -1 : 1,
    );
    await this.#db
      .insertInto("snapshots")
      .values(rows.filter(({ stream }, at) => stream !== rows[at + 1]?.stream))
      .onConflict((conflict) =>
        conflict
          .column("stream")
          .doUpdateSet(({ ref }) => ({
            version: ref("excluded.version"),
            code_hash: ref("excluded.code_hash"),
            state: ref("excluded.state"),
          }))
          .whereRef("snapshots.version", "<=", "excluded.version"),
      )
      .execute();
  }
}
