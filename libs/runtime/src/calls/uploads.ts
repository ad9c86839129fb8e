import { RefusalError, UPLOAD_PART_BYTES } from "@orrery/protocol";
import type { UploadPart } from "@orrery/protocol/platform/v1/upload";
import { type Generated, type Kysely, sql } from "kysely";
import type { Service } from "../service.ts";

interface UploadTables {
  upload_parts: {
    player_id: string;
    index: number;
    upload_id: string;
    total_bytes: number;
    data: Uint8Array;
    at: Generated<Date>;
  };
}

export const uploadsMigration = `
  create table upload_parts (
    player_id text,
    index integer,
    upload_id text not null,
    total_bytes integer not null,
    data bytea not null,
    at timestamptz not null default now(),
    primary key (player_id, index)
  );`;

const KEPT_MINUTES = 30;
const MAX_ID_LENGTH = 128;
/** Decoding all of a large file in one go would hold up everybody's moves. */
const PARTS_READ_AT_ONCE = 4;

const incomplete = (): RefusalError =>
  new RefusalError("upload_not_found", "The file did not arrive whole. Send it again.");

/** Files that come in parts, to any replica. A player's next file takes the place of their last, which bounds the table. */
export class Uploads {
  readonly #db: Kysely<UploadTables>;
  readonly #maxBytes: number;

  constructor(service: Pick<Service, "every" | "personalData"> & { readonly db: unknown }, maxBytes: number) {
    this.#db = service.db as Kysely<UploadTables>;
    this.#maxBytes = maxBytes;
    service.personalData.add("uploads", {
      forget: (playerId) => this.#db.deleteFrom("upload_parts").where("player_id", "=", playerId).execute(),
    });
    service.every(60_000, "Forgetting old uploads", async () => {
      const keptFrom = sql<Date>`now() - make_interval(mins => ${KEPT_MINUTES})`;
      await this.#db.deleteFrom("upload_parts").where("at", "<", keptFrom).execute();
    });
  }

  async add(playerId: string, part: UploadPart | undefined): Promise<void> {
    if (!part?.uploadId || part.uploadId.length > MAX_ID_LENGTH) {
      throw new RefusalError("invalid_upload", `An upload needs an id of at most ${MAX_ID_LENGTH} characters.`);
    }
    const { uploadId, index, totalBytes, data } = part;
    if (totalBytes > this.#maxBytes) {
      throw new RefusalError("too_large", `A file may hold at most ${this.#maxBytes / 2 ** 20} MiB.`);
    }
    if (data.length !== Math.min(UPLOAD_PART_BYTES, totalBytes - index * UPLOAD_PART_BYTES)) {
      throw new RefusalError("invalid_upload", `Each part but the last holds ${UPLOAD_PART_BYTES} bytes of the file.`);
    }
    const row = { upload_id: uploadId, total_bytes: totalBytes, data: Buffer.from(data) };
    await this.#db
      .insertInto("upload_parts")
      .values({ player_id: playerId, index, ...row })
      .onConflict((conflict) => conflict.columns(["player_id", "index"]).doUpdateSet({ ...row, at: sql`now()` }))
      .execute();
  }

  /** It stays for half an hour, so the command that reads it can be retried. */
  async read(playerId: string, uploadId: string): Promise<Uint8Array> {
    let [file, filled] = [Buffer.alloc(0), 0];
    for (let index = 0; index === 0 || filled < file.length; index += PARTS_READ_AT_ONCE) {
      const parts = await this.#db
        .selectFrom("upload_parts")
        .select(["index", "total_bytes", "data"])
        .where("player_id", "=", playerId)
        .where("upload_id", "=", uploadId)
        .where("index", ">=", index)
        .orderBy("index")
        .limit(PARTS_READ_AT_ONCE)
        .execute();
      if (parts.length === 0) throw incomplete();
      for (const part of parts) {
        if (part.index === 0) file = Buffer.alloc(part.total_bytes);
        if (part.index * UPLOAD_PART_BYTES !== filled || part.total_bytes !== file.length) throw incomplete();
        file.set(part.data, filled);
        filled += part.data.length;
      }
    }
    return file;
  }
}
