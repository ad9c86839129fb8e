import { existsSync, readFileSync } from "node:fs";
import { fill, opacities, parseSvg, picture, square, toPng } from "./drawing.ts";
import { type Identity, misconfigured } from "./identity.ts";
import { monogram } from "./monogram.ts";

const PNG_START = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
/** The least that Chromium asks of an app's icon. */
const LEAST_PNG_SIDE = 192;

export const MANIFEST_ICONS = [
  { src: "icon-192.png", sizes: "192x192", type: "image/png" },
  { src: "icon-512.png", sizes: "512x512", type: "image/png" },
  { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
];

/** The site's icons, by their files' names. */
export function iconsOf({ name, icon, colours }: Identity): Record<string, string | Buffer> {
  const svg = icon ? readIcon(icon) : monogram(name, colours.accent);
  const large = toPng(svg, 512);
  // iOS paints what is transparent black, and Android cuts a shape out. An icon that fills its square is made for both.
  const fillsSquare = opacities(svg).every((opacity) => opacity === 255);
  const backed = (margin: number): string =>
    square(fill(colours.background) + picture(large, fillsSquare ? 0 : margin));
  return {
    "icon.svg": svg,
    "icon-192.png": toPng(svg, 192),
    "icon-512.png": large,
    "icon-maskable.png": toPng(backed(20), 512),
    "icon-apple.png": toPng(backed(10), 180),
  };
}

/** As an SVG of plain shapes, with none of the scripts, styles or fonts that the page's policy would block. */
function readIcon(file: string): string {
  const unusable = (why: string): Error => misconfigured(`the icon ${file} ${why}.`);
  if (!existsSync(file)) throw unusable("does not exist");
  const bytes = readFileSync(file);
  const isPng = /\.png$/i.test(file);
  let found: { svg: string; width: number; height: number };
  try {
    found = isPng ? fromPng(bytes) : fromSvg(bytes);
  } catch (error) {
    throw unusable(`cannot be read: ${(error as Error).message}`);
  }
  const { svg, width, height } = found;
  if (width !== height) throw unusable(`must be square, and is ${width} × ${height}`);
  if (isPng && width < LEAST_PNG_SIDE)
    throw unusable(`must be at least ${LEAST_PNG_SIDE} pixels wide, and is ${width}`);
  if (opacities(svg).every((opacity) => opacity === 0)) throw unusable("is blank or damaged");
  return svg;
}

function fromPng(bytes: Buffer): { svg: string; width: number; height: number } {
  if (!bytes.subarray(0, PNG_START.length).equals(PNG_START)) throw new Error("it is not a PNG file");
  const svg = square(picture(toPng(square(picture(bytes)), 512)));
  return { svg, width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

function fromSvg(bytes: Buffer): { svg: string; width: number; height: number } {
  const drawing = parseSvg(bytes);
  return { svg: drawing.toString(), width: drawing.width, height: drawing.height };
}
