import { createHash } from "node:crypto";
import { UnusableFile } from "@orrery/files";
import type { Picture } from "@orrery/protocol/territory/v1/picture";
import type { Phrase } from "@orrery/rules";
import { LRUCache } from "lru-cache";
import { ofPicture } from "./phrases.ts";
import { type ShrunkPicture, shrinkPicture, stackPictures } from "./shrink.ts";

/** More would take longer than a file is given. */
const MAX_PICTURES = 500;

/** A file is read for its preview, and again to be stored. */
const recent = new LRUCache<string, ShrunkPicture>({
  maxSize: 64 * 2 ** 20,
  sizeCalculation: ({ data }) => data.length,
});

/** The pictures of a file of questions. They are gathered as it is read, and only those still wanted are decoded. */
export class Album {
  readonly #sources = new Map<string, readonly Uint8Array[]>();

  /** Stands in for the files of one text, until `shrink` has made one picture of them. */
  add(files: readonly Uint8Array[], alt: string): Picture {
    const hash = files.reduce((digest, file) => digest.update(file), createHash("sha256")).digest("hex");
    this.#sources.set(hash, files);
    if (this.#sources.size > MAX_PICTURES) throw new UnusableFile(ofPicture.tooMany(MAX_PICTURES));
    return { hash, alt, width: 0, height: 0 };
  }

  /** The picture that one from `add` stands for, or why there is none. */
  async shrink({ hash }: Picture): Promise<ShrunkPicture | Phrase> {
    const [first = new Uint8Array(), ...others] = this.#sources.get(hash) ?? [];
    try {
      const shrunk =
        recent.get(hash) ?? (await (others.length > 0 ? stackPictures([first, ...others]) : shrinkPicture(first)));
      recent.set(hash, shrunk);
      return shrunk;
    } catch (error) {
      if (error instanceof UnusableFile) return error.reason;
      throw error;
    }
  }
}
