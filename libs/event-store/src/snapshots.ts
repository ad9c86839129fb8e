import { deserialize, serialize } from "node:v8";
import type { Store } from "./tables.ts";

export interface Versioned<Value> {
  readonly version: number;
  readonly value: Value;
}

/** States saved part of the way through long streams. Only the code that saved one ever loads it. */
export class Snapshots {
  readonly #db: Store;
  readonly #codeHash: string;

  constructor(db: Store, codeHash: string) {
    this.#db = db;
    this.#codeHash = codeHash;
  }

  async load<State>(stream: string, upToVersion: number): Promise<Versioned<State> | undefined> {
    const row = await this.#db
      .selectFrom("snapshots")
      .select(["version", "state"])
      .where("stream", "=", stream)
      .where("code_hash", "=", this.#codeHash)
      .where("version", "<=", upToVersion)
      .executeTakeFirst();
    try {
      return row && { version: row.version, value: deserialize(row.state) };
    } catch {
      // The log can always give the same state.
      return undefined;
    }
  }

  async save(stream: string, { version, value }: Versioned<unknown>): Promise<void> {
    const snapshot = { version, code_hash: this.#codeHash, state: serialize(value) };
    await this.#db
      .insertInto("snapshots")
      .values({ stream, ...snapshot })
      .onConflict((conflict) =>
        conflict.column("stream").doUpdateSet(snapshot).where("snapshots.version", "<=", version),
      )
      .execute();
  }

  async deleteAll(): Promise<void> {
    await this.#db.deleteFrom("snapshots").execute();
  }
}
