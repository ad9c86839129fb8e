import { createHash } from "node:crypto";
import { UnusableFile } from "@orrery/files";
import { xmlRootOf } from "@orrery/files/xml";
import type { PictureFile } from "@orrery/protocol/territory/v1/picture_service";
import Vips from "wasm-vips";
import { MAX_PICTURE_FILE_BYTES } from "../../shared/pictures.ts";
import { shapesOf } from "./drawing.ts";
import { ofPicture } from "./phrases.ts";

export interface ShrunkPicture extends PictureFile {
  readonly width: number;
  readonly height: number;
}

const MAX_MEGAPIXELS = 65;
/** Enough for a diagram's labels, across a phone or a projector. */
const MAX_SIDE = 1280;
/** A stack of pictures may be this much taller. */
const STACK_SCALE = 2;
/** A question's clock runs while its picture loads. */
const MAX_SHRUNK_BYTES = 256 * 1024;
const QUALITY = 80;

const READ = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP)/s;
const NOT_READ = [
  [/^.{4}ftypavi[fs]/s, "AVIF"],
  [/^.{4}ftyp(hei|hev|mif)/s, "HEIC"],
  [/^(II\*\0|MM\0\*)/, "TIFF"],
  [/^BM/, "BMP"],
  [/^%PDF/, "PDF"],
] as const;

/** In WebAssembly, libvips is the same on every machine, and a decoder's fault stays in its own memory. */
let library: Promise<typeof Vips> | undefined;

async function load(): Promise<typeof Vips> {
  // Left to itself, it warns on standard error of each damaged row.
  const vips = await Vips({
    dynamicLibraries: ["vips-resvg.wasm"],
    preRun: ({ ENV }) => Object.assign(ENV, { VIPS_WARNING: "0" }),
  });
  vips.blockUntrusted(true);
  vips.operationBlock("VipsForeignLoadSvg", false);
  vips.concurrency(1);
  vips.Cache.max(0);
  return vips;
}

/** What may be decoded of a file. It refuses what can be told without that. */
function checked(bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_PICTURE_FILE_BYTES) {
    throw new UnusableFile(ofPicture.tooHeavy(MAX_PICTURE_FILE_BYTES / 2 ** 20));
  }
  const start = Buffer.from(bytes.subarray(0, 2000)).toString("latin1");
  if (READ.test(start)) return bytes;
  if (xmlRootOf({ name: "", bytes }) === "svg") return shapesOf(bytes);
  const format = NOT_READ.find(([sign]) => sign.test(start))?.[1];
  throw new UnusableFile(format ? ofPicture.otherFormat(format) : ofPicture.notAPicture);
}

/** A WebP file with pixels and nothing else, as this module writes them. */
function isBare(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return file.length > 20 && file.toString("latin1", 8, 16) === "WEBPVP8 " && file.length - file.readUInt32LE(16) <= 21;
}

/** Freed when `withLibrary` ends. */
function held(image: Vips.Image): Vips.Image {
  image.deleteLater();
  return image;
}

function shrunk(vips: typeof Vips, bytes: Uint8Array, maxSide: number): Omit<ShrunkPicture, "hash"> {
  const header = held(vips.Image.newFromBuffer(bytes));
  if (header.width * header.height > MAX_MEGAPIXELS * 1e6) {
    throw new UnusableFile(ofPicture.tooManyPixels(header.width, header.height, MAX_MEGAPIXELS));
  }
  const isSmall = Math.max(header.width, header.height) <= STACK_SCALE * maxSide && bytes.length <= MAX_SHRUNK_BYTES;
  const isReady = isSmall && isBare(bytes);
  // Converting colours takes longer than all the rest, and most files have no profile to convert from.
  const colours = header.getTypeof("icc-profile-data") ? { output_profile: "srgb" } : {};
  for (let side = maxSide; ; side = Math.floor(side * 0.7)) {
    const fit = { height: side, size: "down", option_string: "fail_on=truncated", ...colours };
    const fitted = held(held(vips.Image.thumbnailBuffer(bytes, side, fit)).colourspace("srgb"));
    // A drawing on nothing was made for a white page, and the screens are dark.
    const image = fitted.hasAlpha() ? held(fitted.flatten({ background: 255 })) : fitted;
    const written = image.webpsaveBuffer({ Q: QUALITY, effort: 1, keep: "none" });
    // Only now is it known to decode.
    if (isReady) return { data: bytes, width: header.width, height: header.height };
    if (written.length <= MAX_SHRUNK_BYTES) return { data: written, width: image.width, height: image.height };
  }
}

async function withLibrary<Result>(work: (vips: typeof Vips) => Result): Promise<Result> {
  library ??= load();
  const vips = await library;
  try {
    return work(vips);
  } catch (error) {
    throw error instanceof UnusableFile ? error : new UnusableFile(ofPicture.damaged);
  } finally {
    for (const handle of vips.deletionQueue.splice(0)) handle.preventAutoDelete().delete();
  }
}

/**
 * A picture as players get it: WebP, upright, and without its place, date or camera. One that is already so keeps its
 * bytes, and so its hash. Any other file throws `UnusableFile`.
 */
export async function shrinkPicture(bytes: Uint8Array, maxSide = MAX_SIDE): Promise<ShrunkPicture> {
  const source = checked(bytes);
  const picture = await withLibrary((vips) => shrunk(vips, source, maxSide));
  return { ...picture, hash: createHash("sha256").update(picture.data).digest("hex") };
}

/** Several pictures as one, from top to bottom. */
export async function stackPictures(files: readonly Uint8Array[]): Promise<ShrunkPicture> {
  const parts = await Promise.all(files.map((bytes) => shrinkPicture(bytes)));
  const spaced = { expand: true, shim: 24, background: 255, align: "centre" };
  const stack = await withLibrary((vips) =>
    parts
      .map(({ data }) => held(vips.Image.newFromBuffer(data)))
      .reduce((above, below) => held(above.join(below, "vertical", spaced)))
      .pngsaveBuffer({ compression: 1 }),
  );
  return shrinkPicture(stack, STACK_SCALE * MAX_SIDE);
}
