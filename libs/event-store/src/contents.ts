import { createHash } from "node:crypto";
import type { Kysely } from "kysely";
import { LRUCache } from "lru-cache";
import type { Store, StoreDatabase } from "./tables.ts";

const MAX_CACHED_BYTES = 128 * 1024 * 1024;

/**
 * Cards, questions and maps, stored as JSON under their hash. A stream records the hash that it started with, so later
 * edits change neither a running match nor a finished one.
 */
export class Contents<Stored, Content = Stored> {
  readonly #db: Store;
  readonly #cache: LRUCache<string, { content: Content; bytes: number }>;

  /** `prepare` builds whatever indexes the rules want, once for each hash. */
  constructor(db: StoreDatabase, prepare: (stored: Stored) => Content) {
    this.#db = db;
    this.#cache = new LRUCache({
      maxSize: MAX_CACHED_BYTES,
      sizeCalculation: ({ bytes }) => bytes,
      ignoreFetchAbort: true,
      fetchMethod: async (hash) => {
        const row = await db.selectFrom("contents").select("body").where("hash", "=", hash).executeTakeFirst();
        return row && { content: prepare(JSON.parse(new TextDecoder().decode(row.body))), bytes: row.body.length };
      },
    });
    db.epoch.onEnd(() => this.#cache.clear());
  }

  async put<Tables>(stored: Stored, transaction?: Kysely<Tables>): Promise<string> {
    const db = (transaction as unknown as Store | undefined) ?? this.#db;
    const body = Buffer.from(JSON.stringify(stored));
    const hash = createHash("sha256").update(body).digest("hex");
    await db
      .insertInto("contents")
      .values({ hash, body })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return hash;
  }

  /** For an erasure only: keeps under the hash just what `change` leaves. A replica may have the whole in memory. */
  async redact(hash: string, change: (stored: Stored) => Stored): Promise<void> {
    const row = await this.#db.selectFrom("contents").select("body").where("hash", "=", hash).executeTakeFirst();
    if (!row) return;
    const body = Buffer.from(JSON.stringify(change(JSON.parse(new TextDecoder().decode(row.body)))));
    await this.#db.updateTable("contents").set({ body }).where("hash", "=", hash).execute();
  }

  /** For a hash that a client named. */
  async find(hash: string): Promise<Content | undefined> {
    return (await this.#cache.fetch(hash))?.content;
  }

  /** For a hash that a stream recorded, which is always there. */
  async get(hash: string): Promise<Content> {
    const content = await this.find(hash);
    if (content === undefined) throw new Error(`No content has the hash ${hash}`);
    return content;
  }
}
