import { createHash } from "node:crypto";
import { UnusableFile } from "@orrery/files";
import type { PictureFile } from "@orrery/protocol/territory/v1/picture_service";
import Vips from "wasm-vips";
import { MAX_PICTURE_FILE_BYTES } from "../../shared/pictures.ts";
import { ofPicture } from "./phrases.ts";

export interface ShrunkPicture extends PictureFile {
  readonly width: number;
  readonly height: number;
}

const MAX_MEGAPIXELS = 65;
/** Enough for a diagram's labels, across a phone or a projector. */
const MAX_SIDE = 1280;
/** A question's clock runs while its picture loads. */
const MAX_SHRUNK_BYTES = 256 * 1024;
const QUALITY = 80;

const READ = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP)/s;
const NOT_READ = [
  [/<svg\b/, "SVG"],
  [/^.{4}ftypavi[fs]/s, "AVIF"],
  [/^.{4}ftyp(hei|hev|mif)/s, "HEIC"],
  [/^(II\*\0|MM\0\*)/, "TIFF"],
  [/^BM/, "BMP"],
  [/^%PDF/, "PDF"],
] as const;

/** In WebAssembly, libvips is the same on every machine, and a decoder's fault stays in its own memory. */
let library: Promise<typeof Vips> | undefined;

async function load(): Promise<typeof Vips> {
  const vips = await Vips({ dynamicLibraries: [], printErr() {} });
  vips.blockUntrusted(true);
  vips.concurrency(1);
  vips.Cache.max(0);
  return vips;
}

/** Refuses what can be told without decoding anything. */
function checkPictureFile(bytes: Uint8Array): void {
  if (bytes.length > MAX_PICTURE_FILE_BYTES) {
    throw new UnusableFile(ofPicture.tooHeavy(MAX_PICTURE_FILE_BYTES / 2 ** 20));
  }
  const start = Buffer.from(bytes.subarray(0, 2000)).toString("latin1");
  if (READ.test(start)) return;
  const format = NOT_READ.find(([sign]) => sign.test(start))?.[1];
  throw new UnusableFile(format ? ofPicture.otherFormat(format) : ofPicture.notAPicture);
}

/** A WebP file with pixels and nothing else, as this module writes them. */
function isBare(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return file.length > 20 && file.toString("latin1", 8, 16) === "WEBPVP8 " && file.length - file.readUInt32LE(16) <= 21;
}

function shrunk(vips: typeof Vips, bytes: Uint8Array, maxSide: number): Omit<ShrunkPicture, "hash"> {
  const header = vips.Image.newFromBuffer(bytes).deleteLater();
  if (header.width * header.height > MAX_MEGAPIXELS * 1e6) {
    throw new UnusableFile(ofPicture.tooManyPixels(header.width, header.height, MAX_MEGAPIXELS));
  }
  for (let side = maxSide; ; side = Math.floor(side * 0.7)) {
    const fit = { height: side, size: "down", output_profile: "srgb", fail_on: "truncated" };
    const fitted = vips.Image.thumbnailBuffer(bytes, side, fit).deleteLater();
    // A drawing on nothing was made for a white page, and the screens are dark.
    const image = fitted.hasAlpha() ? fitted.flatten({ background: 255 }).deleteLater() : fitted;
    const written = image.webpsaveBuffer({ Q: QUALITY, effort: 2, keep: "none" });
    const { width, height } = image;
    const isReady = isBare(bytes) && width === header.width && height === header.height;
    const data = isReady && bytes.length <= MAX_SHRUNK_BYTES ? bytes : written;
    if (data.length <= MAX_SHRUNK_BYTES) return { data, width, height };
  }
}

/**
 * A picture as players get it: WebP, upright, and without its place, date or camera. One that is already so keeps its
 * bytes, and so its hash. Any other file throws `UnusableFile`.
 */
export async function shrinkPicture(bytes: Uint8Array, maxSide = MAX_SIDE): Promise<ShrunkPicture> {
  checkPictureFile(bytes);
  library ??= load();
  const vips = await library;
  try {
    const picture = shrunk(vips, bytes, maxSide);
    return { ...picture, hash: createHash("sha256").update(picture.data).digest("hex") };
  } catch (error) {
    throw error instanceof UnusableFile ? error : new UnusableFile(ofPicture.damaged);
  } finally {
    for (const handle of vips.deletionQueue.splice(0)) handle.preventAutoDelete().delete();
  }
}
