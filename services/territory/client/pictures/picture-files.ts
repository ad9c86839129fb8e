import { PictureServiceDefinition } from "@orrery/protocol/territory/v1/picture_service";
import { isRefusal } from "@orrery/sdk";
import { useEffect, useState } from "preact/hooks";
import { keep, kept, orrery } from "#kit";
import { pictureHashesIn } from "../../src/shared/pictures.ts";

/** At most 50 MiB, and usually a fifth of that. */
const MAX_KEPT_AHEAD = 200;

const keyOf = (hash: string): string => `territory.picture ${hash}`;
const download = async (hash: string): Promise<Uint8Array> =>
  (await orrery.call(PictureServiceDefinition, "getPicture", { hash })).data.slice();

/** From the device where it can be, since a hash never changes its picture. */
export async function pictureFile(hash: string): Promise<Uint8Array> {
  const known = await kept<Uint8Array>(keyOf(hash));
  if (known) return known;
  const data = await download(hash);
  void keep(keyOf(hash), data);
  return data;
}

/** One at a time, so that moves get through between them. False when the device has no room. */
async function keepAll(hashes: readonly string[], isWanted: () => boolean): Promise<boolean> {
  for (const hash of hashes) {
    while (isWanted() && !(await kept(keyOf(hash)))) {
      try {
        if (!(await keep(keyOf(hash), await download(hash)))) return false;
      } catch (error) {
        if (!isRefusal(error, "unavailable")) break;
      }
    }
  }
  return true;
}

/** Puts on the device every picture that `content` shows, for when there is no signal. */
export function useKeptPictures(content: unknown): "keeping" | "kept" | "no-room" {
  const [done, setDone] = useState<{ content: unknown; hadRoom: boolean }>();
  useEffect(() => {
    let isWanted = true;
    const hashes = pictureHashesIn(content).slice(0, MAX_KEPT_AHEAD);
    void keepAll(hashes, () => isWanted).then((hadRoom) => isWanted && setDone({ content, hadRoom }));
    return () => {
      isWanted = false;
    };
  }, [content]);
  if (!done || done.content !== content) return "keeping";
  return done.hadRoom ? "kept" : "no-room";
}
