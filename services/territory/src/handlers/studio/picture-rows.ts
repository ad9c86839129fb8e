import { currentAsker } from "@orrery/process";
import type { PictureFile } from "@orrery/protocol/territory/v1/picture_service";
import { sql } from "kysely";
import { pictureHashesIn } from "../../shared/pictures.ts";
import type { Db } from "./tables.ts";

/** Deleted rows hold their disk until they are vacuumed, so writing is paced as well. */
export const STORED_BYTES_PER_MS = 2048;
const PICTURES_PER_STATEMENT = 16;
/** A player's export is held in memory, and fails as a whole if it grows too large. */
const MAX_EXPORTED_BYTES = 16 * 2 ** 20;

/**
 * Stores what `Importer.readPictures` gave, for a world or else for the command line. With a world, call it inside
 * `Drafts.change`, and then `Storage.checkQuota`.
 */
export async function putPictures(db: Db, worldId: string | null, files: readonly PictureFile[]): Promise<void> {
  const distinct = [...new Map(files.map((file) => [file.hash, file])).values()];
  for (let at = 0; at < distinct.length; at += PICTURES_PER_STATEMENT) {
    const rows = distinct
      .slice(at, at + PICTURES_PER_STATEMENT)
      .map(({ hash, data }) => ({ hash, world_id: worldId, data: Buffer.from(data) }));
    await db
      .insertInto("pictures")
      .values(rows)
      .onConflict((conflict) => conflict.columns(["hash", "world_id"]).doUpdateSet({ added_at: sql`now()` }))
      .execute();
  }
  currentAsker()?.charge(distinct.reduce((sum, { data }) => sum + data.length, 0) / STORED_BYTES_PER_MS);
}

/** Those that are stored, among the pictures that `content` shows: questions, a plan, or any message that holds them. */
export function readPictures(db: Db, content: unknown): Promise<PictureFile[]> {
  return db
    .selectFrom("pictures")
    .distinctOn("hash")
    .select(["hash", "data"])
    .where(sql<boolean>`hash = any (${pictureHashesIn(content)}::text[])`)
    .orderBy("hash")
    .execute();
}

/** Every picture in an organiser's worlds, the newest first. Those past the limit have no `data`. */
export async function exportPictures(db: Db, organiserId: string): Promise<object[]> {
  const { rows } = await sql<{ hash: string; data: Buffer | null }>`
    with own as (
      select hash, max(octet_length(data)) as bytes, max(added_at) as added_at
      from pictures join worlds using (world_id) where organiser_id = ${organiserId} group by hash
    )
    select hash, case when sum(bytes) over (order by added_at desc, hash) <= ${MAX_EXPORTED_BYTES}
      then (select data from pictures where hash = own.hash limit 1) end as data
    from own order by added_at desc, hash`.execute(db);
  return rows.map(({ hash, data }) => ({ hash, data: data ?? undefined }));
}

/** Gives a world its own copy of each picture that `content` shows, so that it depends on no other world. */
export async function copyPictures(db: Db, worldId: string, content: unknown): Promise<void> {
  await sql`
    insert into pictures (hash, world_id, data)
    select distinct on (hash) hash, ${worldId}, data from pictures
    where hash = any (${pictureHashesIn(content)}::text[])
      and hash not in (select hash from pictures where world_id = ${worldId})`.execute(db);
}

/** What players may have been shown stays for as long as the world does, since their tickets and reviews name it. */
export async function keepPictures(db: Db, worldId: string, content: unknown): Promise<void> {
  const hashes = pictureHashesIn(content);
  if (hashes.length === 0) return;
  await sql`
    update pictures set is_kept = true
    where world_id = ${worldId} and not is_kept and hash = any (${hashes}::text[])`.execute(db);
}

/** A day's grace covers a question that is still being written. */
export async function collectPictures(db: Db, worldId: string): Promise<void> {
  await sql`
    delete from pictures
    where world_id = ${worldId} and not is_kept and added_at < now() - interval '1 day' and hash not in (
      select jsonb_path_query(content, '$.**.hash') #>> '{}' from (
        select question as content from draft_questions where world_id = ${worldId}
        union all select plan from worlds where world_id = ${worldId}
      ) as draft
    )`.execute(db);
}
