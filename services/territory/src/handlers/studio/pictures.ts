import type { PictureServiceDefinition } from "@orrery/protocol/territory/v1/picture_service";
import { type Handlers, RefusalError, type Uploads } from "@orrery/runtime";
import type { Importer } from "../../importing/importer.ts";
import type { ShrunkPicture } from "../../importing/pictures/shrink.ts";
import type { Drafts } from "./drafts.ts";
import { refuseFile } from "./file-reports.ts";
import { heavy } from "./heavy-work.ts";
import { collectPictures, putPictures } from "./picture-rows.ts";
import type { Storage } from "./storage.ts";

export function pictureHandlers(
  drafts: Drafts,
  storage: Storage,
  importer: Importer,
  uploads: Uploads,
): Handlers<typeof PictureServiceDefinition> {
  return {
    async getPicture({ hash }) {
      const stored = drafts.service.db.selectFrom("pictures").select("data");
      const found = /^[0-9a-f]{64}$/.test(hash) && (await stored.where("hash", "=", hash).limit(1).executeTakeFirst());
      if (!found) throw new RefusalError("picture_not_found", "There is no such picture.");
      return found;
    },

    addPicture: heavy(async ({ worldId, uploadId, language }, call) => {
      await drafts.read(worldId, call);
      const files = await importer
        .readPictures([await uploads.read(call.playerId, uploadId)])
        .catch((error) => refuseFile(error, language));
      const { hash, width, height } = files[0] as ShrunkPicture;
      return drafts.change(call, worldId, async (_, db) => {
        await putPictures(db, worldId, files);
        await collectPictures(db, worldId);
        await storage.checkQuota(db, call.playerId);
        return { response: { picture: { hash, width, height, alt: "" } }, columns: {} };
      });
    }),
  };
}
