import { currentAsker } from "@orrery/process";
import { type Contents, RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import { STORED_BYTES_PER_MS } from "./picture-rows.ts";
import type { Db, StudioService, WorldRow } from "./tables.ts";

/** A question of a draft, with its words for searching and its indexes. */
const QUESTION_BYTES = 1024;

/** Organisers' maps, plans and banks, stored by hash. Call it with the world's row locked, so that none is lost in a race. */
export class Storage {
  readonly #contents: Contents<object>;
  readonly #maxMegabytesEach: number;

  constructor(service: StudioService, maxMegabytesEach: number) {
    this.#contents = service.contents();
    this.#maxMegabytesEach = maxMegabytesEach;
  }

  /** The world's id is part of what is hashed, so no other world comes to depend on it. */
  async put(db: Db, { world_id, organiser_id }: WorldRow, content: object): Promise<string> {
    const hash = await this.#contents.put({ ...content, worldId: world_id }, db);
    const { rows } = await sql<{ bytes: number }>`
      insert into authored (hash, world_id, organiser_id, bytes, is_kept)
      select hash, ${world_id}, ${organiser_id}, octet_length(body), false from contents where hash = ${hash}
      on conflict do nothing returning bytes`.execute(db);
    currentAsker()?.charge((rows[0]?.bytes ?? 0) / STORED_BYTES_PER_MS);
    return hash;
  }

  /** Refuses an organiser who has gone past the quota. */
  async checkQuota(db: Db, organiserId: string): Promise<void> {
    const { rows } = await sql<{ bytes: number }>`
      select ((select coalesce(sum(bytes), 0) from authored where organiser_id = ${organiserId})
        + (select coalesce(sum(octet_length(data)), 0) from pictures join worlds using (world_id)
          where organiser_id = ${organiserId})
        + coalesce(sum(question_count::bigint * ${QUESTION_BYTES} + coalesce(octet_length(file), 0)), 0))::bigint as bytes
      from worlds left join outlines using (world_id) where organiser_id = ${organiserId}`.execute(db);
    if ((rows[0]?.bytes ?? 0) <= this.#maxMegabytesEach * 2 ** 20) return;
    throw new RefusalError(
      "storage_full",
      `An organiser can store ${this.#maxMegabytesEach} MiB. Remove a world or some questions, or ask the operator for more.`,
    );
  }
}

/**
 * Deletes what was never published and is neither the draft's map nor part of the present preview. Nothing can ask for
 * it: only the latest preview can be opened, and no read model reads a preview's content.
 */
export async function collectUnused(db: Db, worldId: string): Promise<void> {
  await sql`
    with unused as (
      delete from authored where world_id = ${worldId} and not is_kept and not exists (
        select from worlds where world_id = ${worldId} and (hash = chart_hash or hash = any (hashes_of(preview)))
      ) returning hash
    )
    delete from contents where hash in (select hash from unused)`.execute(db);
}
