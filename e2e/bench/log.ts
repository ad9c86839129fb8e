import assert from "node:assert/strict";
import { devNull } from "node:os";
import { type Commit, Committer, type NewEvent, openDatabase, readHead, type Store } from "@orrery/event-store";
import type { Servers } from "@orrery/testkit/servers";
import { announceWrite } from "../harness/announce.ts";
import type { Bench } from "./bench.ts";

const PATRON = { name: "patron", entry: new URL("../fixtures/patron.ts", import.meta.url) };

/** A stand-in for a game, with a log to fill, beside these services. */
export function startPatron(bench: Bench, services: readonly string[] = []) {
  return bench.platform({
    services,
    extraServices: [PATRON],
    replicas: { gateway: 0 },
    env: { PATRON_REWARDS: devNull },
  });
}

/** A service's log, which a measure fills through the same `append` as the service, without deciding each command. */
export class Log {
  readonly db: Store;
  readonly #committer: Committer;
  readonly #announce: () => Promise<void>;
  readonly #versions = new Map<string, number>();

  constructor({ databaseUrl, natsUrl }: Servers, service: string) {
    this.db = openDatabase({ url: databaseUrl, schema: service, connections: 2 });
    this.#committer = new Committer(this.db);
    this.#announce = () => announceWrite(natsUrl, service);
  }

  async length(): Promise<number> {
    return (await readHead(this.db)).position;
  }

  async append(stream: string, events: readonly NewEvent[], receipt?: Commit["receipt"]): Promise<void> {
    const expectedVersion = this.#versions.get(stream) ?? 0;
    this.#versions.set(stream, expectedVersion + events.length);
    const { kind } = await this.#committer.commit({ stream, expectedVersion, atMs: Date.now(), events, receipt });
    assert.equal(kind, "committed");
    if (events.some(({ isPublic }) => isPublic)) await this.#announce();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.db.destroy();
  }
}
