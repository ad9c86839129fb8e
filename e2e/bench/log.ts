import assert from "node:assert/strict";
import { Committer, type NewEvent, openDatabase, readHead, type Store } from "@orrery/event-store";
import type { Servers } from "@orrery/testkit/servers";

/** A service's log, which a measure fills through the same `append` as the service, without deciding each command. */
export class Log {
  readonly db: Store;
  readonly #committer: Committer;
  readonly #versions = new Map<string, number>();

  constructor({ databaseUrl }: Servers, service: string) {
    this.db = openDatabase({ url: databaseUrl, schema: service, connections: 2 });
    this.#committer = new Committer(this.db);
  }

  async length(): Promise<number> {
    return (await readHead(this.db)).position;
  }

  async append(stream: string, events: readonly NewEvent[]): Promise<void> {
    const expectedVersion = this.#versions.get(stream) ?? 0;
    this.#versions.set(stream, expectedVersion + events.length);
    const { kind } = await this.#committer.commit({ stream, expectedVersion, atMs: Date.now(), events });
    assert.equal(kind, "committed");
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.db.destroy();
  }
}
