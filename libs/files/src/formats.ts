import type { Phrase } from "@orrery/rules";
import { say } from "./phrases.ts";

const SNIFFED_CHARACTERS = 2000;

const KMZ = say.named("KMZ");

/** An archive's names are stored as they are, so they can be found without unpacking it. */
const ARCHIVES = [
  ["xl/workbook.bin", say.xlsb],
  ["xl/workbook", say.xlsx],
  ["opendocument.spreadsheet", say.ods],
  ["opendocument.text", say.document],
  ["word/document", say.document],
  [".iwa", say.iWork],
  [".kml", KMZ],
  [".shp", say.shapefile],
] as const;

const SIGNATURES = [
  ["%PDF-", say.pdf],
  ["{\\rtf", say.document],
  ["\x1f\x8b", say.archive],
  ["\0\0\x27\x0a", say.shapefile],
  ["SQLite format 3", say.database],
  ["\x89PNG", say.picture],
  ["\xff\xd8\xff", say.picture],
] as const;

const MARKUP = [
  [/<kml\b/, say.named("KML")],
  [/<gpx\b/, say.named("GPX")],
  [/<quiz\b/, say.named("Moodle XML")],
  [/^\s*<(\?xml|!doctype|html|table)\b/i, say.markup],
] as const;

const view = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
const startsWith = (bytes: Uint8Array, start: string): boolean =>
  view(bytes).toString("latin1", 0, start.length) === start;
const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, "PK\x03\x04");

export function isWorkbook(bytes: Uint8Array): boolean {
  return binaryFormatOf(bytes) === say.xlsx;
}

export function isKmz(bytes: Uint8Array): boolean {
  return binaryFormatOf(bytes) === KMZ;
}

/** What a file that is not text is, as the end of "it is". */
export function binaryFormatOf(bytes: Uint8Array): Phrase | undefined {
  if (isZip(bytes)) return ARCHIVES.find(([name]) => view(bytes).includes(name))?.[1] ?? say.archive;
  if (startsWith(bytes, "\xd0\xcf\x11\xe0")) {
    if (view(bytes).includes("EncryptedPackage", 0, "utf16le")) return say.locked;
    return view(bytes).includes("WordDocument", 0, "utf16le") ? say.document : say.xls;
  }
  return SIGNATURES.find(([start]) => startsWith(bytes, start))?.[1];
}

export function markupFormatOf(text: string): Phrase | undefined {
  const start = text.slice(0, SNIFFED_CHARACTERS);
  return /^\s*</.test(start) ? MARKUP.find(([pattern]) => pattern.test(start))?.[1] : undefined;
}
