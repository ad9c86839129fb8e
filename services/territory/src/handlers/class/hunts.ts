import { MAX_FILE_BYTES, UnusableFile } from "@orrery/files";
import type { Title } from "@orrery/protocol/territory/v1/content";
import type { HuntFileServiceDefinition } from "@orrery/protocol/territory/v1/hunt_file";
import { type Handlers, RefusalError, type Uploads } from "@orrery/runtime";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { type Hunt, outlineFileOf } from "../../importing/hunt/hunt-file.ts";
import { MAX_HUNT_PICTURES } from "../../importing/hunt/hunt-problem.ts";
import { ofHunt } from "../../importing/hunt/phrases.ts";
import type { Importer } from "../../importing/importer.ts";
import type { ShrunkPicture } from "../../importing/pictures/shrink.ts";
import { plainText } from "../../rules/text.ts";
import { pictureHashesIn, picturesIn } from "../../shared/pictures.ts";
import { refuseFile } from "../studio/file-reports.ts";
import { heavy } from "../studio/heavy-work.ts";
import { copyPictures, putPictures, readPictures } from "../studio/picture-rows.ts";
import type { StudioSettings } from "../studio/settings.ts";
import type { WorldRow } from "../studio/tables.ts";
import { checkTitle } from "../studio/worlds.ts";
import { foundWorld, huntOf } from "./hunt-rows.ts";
import type { School } from "./school.ts";

const PART_BYTES = 2 ** 20;
/** So many are read well within a file's time, and other organisers' files get their turns in between. */
const PICTURES_AT_ONCE = 20;

function tooLarge(): RefusalError {
  const limits = `${MAX_FILE_BYTES / 2 ** 20} MiB and ${MAX_HUNT_PICTURES} pictures`;
  return new RefusalError("hunt_too_large", `A hunt's file holds at most ${limits}, or it could not be imported.`);
}

export function huntHandlers(
  school: School,
  { settings, importer, uploads }: { settings: StudioSettings; importer: Importer; uploads: Uploads },
): Handlers<typeof HuntFileServiceDefinition> {
  const { drafts } = school;
  const { db } = drafts.service;
  /** A file is kept while its parts are fetched. */
  const files = new LRUCache<string, Uint8Array>({
    maxSize: 2 * MAX_FILE_BYTES,
    sizeCalculation: ({ length }) => length,
    ttl: 60_000,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  const write = heavy(async (world: WorldRow): Promise<Uint8Array> => {
    const hunt = await huntOf(school, world);
    const hashes = pictureHashesIn(hunt);
    const { rows } = await sql<{ bytes: number }>`
      select coalesce(sum(octet_length(data)), 0) as bytes from pictures
      where world_id = ${world.world_id} and hash = any (${hashes}::text[])`.execute(db);
    if (hashes.length > MAX_HUNT_PICTURES || (rows[0]?.bytes ?? 0) > MAX_FILE_BYTES) throw tooLarge();
    const file = await importer.writeHunt({ ...hunt, pictures: await readPictures(db, hunt) });
    if (file.length > MAX_FILE_BYTES) throw tooLarge();
    return file;
  });

  /** They are shrunk and stripped as any upload is, and known by the hash of what is stored, whatever the file says. */
  async function withOwnPictures({ pictures, ...hunt }: Hunt): Promise<Hunt> {
    const shown = new Set(pictureHashesIn(hunt));
    const given = pictures.filter(({ hash }) => shown.has(hash));
    const stored: ShrunkPicture[] = [];
    for (let at = 0; at < given.length; at += PICTURES_AT_ONCE) {
      const some = given.slice(at, at + PICTURES_AT_ONCE).map(({ data }) => data);
      stored.push(
        ...(await importer.readPictures(some).catch((error) => {
          throw error instanceof UnusableFile ? new UnusableFile(ofHunt.ofPicture(error.reason)) : error;
        })),
      );
    }
    const byGivenHash = new Map(given.map(({ hash }, at) => [hash, stored[at]]));
    for (const picture of picturesIn(hunt)) {
      const { hash, width, height } = byGivenHash.get(picture.hash) as ShrunkPicture;
      Object.assign(picture, { hash, width, height });
    }
    return { ...hunt, pictures: stored };
  }

  return {
    copyHunt: heavy(async ({ worldId: fromId, name, language }, call) => {
      const original = await drafts.read(fromId, call);
      settings.checkPublisher(call);
      const title: Title = { ...original.title, name: plainText(name.trim()) };
      checkTitle(title, language);
      const hunt = { ...(await huntOf(school, original)), title };
      return foundWorld(school, settings, call, hunt, async (transaction, worldId) => {
        await copyPictures(transaction, worldId, hunt);
        await sql`insert into outlines (world_id, file, encoding)
          select ${worldId}, file, encoding from outlines where world_id = ${fromId}`.execute(transaction);
      });
    }),

    async exportHunt({ worldId, part }, call) {
      const world = await drafts.read(worldId, call);
      const key = JSON.stringify([worldId, world.revision, world.assignment]);
      const file = files.get(key) ?? (await write(world));
      files.set(key, file);
      const data = file.subarray(part * PART_BYTES, (part + 1) * PART_BYTES);
      return { data, partCount: Math.ceil(file.length / PART_BYTES), revision: world.revision };
    },

    importHunt: heavy(async ({ uploadId, language }, call) => {
      settings.checkPublisher(call);
      const hunt = await importer
        .readHunt({ name: "", bytes: await uploads.read(call.playerId, uploadId) })
        .then(withOwnPictures)
        .catch((error) => refuseFile(error, language));
      const file = hunt.chart && outlineFileOf(hunt.chart);
      return foundWorld(school, settings, call, hunt, async (transaction, worldId) => {
        await putPictures(transaction, worldId, hunt.pictures);
        if (file) await transaction.insertInto("outlines").values({ world_id: worldId, file }).execute();
      });
    }),
  };
}
