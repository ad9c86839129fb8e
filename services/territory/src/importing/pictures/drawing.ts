import { UnusableFile } from "@orrery/files";
import { readXml } from "@orrery/files/xml";
import { ofPicture } from "./phrases.ts";

const MAX_DRAWING_BYTES = 2 * 2 ** 20;
/** There are no fonts to write with, and nothing that a file refers to is opened. */
const NOT_DRAWN = /^(text|flowRoot|foreignObject|image|feImage|script|include)$/i;

/** An SVG file of shapes alone, written out again so that what is drawn is just what was checked. */
export function shapesOf(bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_DRAWING_BYTES) throw new UnusableFile(ofPicture.tooHeavy(MAX_DRAWING_BYTES / 2 ** 20));
  const drawing = readXml({ name: "", bytes }, ofPicture.notAPicture).documentElement;
  const elements = Array.from(drawing?.getElementsByTagName("*") ?? []);
  if (elements.some(({ localName }) => NOT_DRAWN.test(localName ?? "")))
    throw new UnusableFile(ofPicture.notOnlyShapes);
  return Buffer.from(String(drawing));
}
