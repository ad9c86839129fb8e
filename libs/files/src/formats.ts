const SNIFFED_CHARACTERS = 2000;

/** An archive's names are stored as they are, so they can be found without unpacking it. */
const ARCHIVES = [
  ["xl/workbook.bin", "a binary Excel workbook (.xlsb)"],
  ["xl/workbook", "an Excel workbook"],
  ["opendocument.spreadsheet", "an OpenDocument spreadsheet (.ods)"],
  ["opendocument.text", "a word processor's document"],
  ["word/document", "a word processor's document"],
  [".iwa", "a Numbers or Pages document"],
  [".kml", "KMZ"],
  [".shp", "a shapefile"],
] as const;

const SIGNATURES = [
  ["%PDF-", "a PDF"],
  ["{\\rtf", "a word processor's document"],
  ["\x1f\x8b", "a compressed archive"],
  ["\0\0\x27\x0a", "a shapefile"],
  ["SQLite format 3", "a GeoPackage or another database"],
  ["\x89PNG", "a picture"],
  ["\xff\xd8\xff", "a picture"],
] as const;

const MARKUP = [
  [/<kml\b/, "KML"],
  [/<gpx\b/, "GPX"],
  [/<quiz\b/, "Moodle XML"],
  [/^\s*<(\?xml|!doctype|html|table)\b/i, "XML or a web page"],
] as const;

const view = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
const startsWith = (bytes: Uint8Array, start: string): boolean =>
  view(bytes).toString("latin1", 0, start.length) === start;
const isZip = (bytes: Uint8Array): boolean => startsWith(bytes, "PK\x03\x04");

export function isWorkbook(bytes: Uint8Array): boolean {
  return binaryFormatOf(bytes) === "an Excel workbook";
}

/** What a file that is not text is, as the end of "it is". */
export function binaryFormatOf(bytes: Uint8Array): string | undefined {
  if (isZip(bytes)) return ARCHIVES.find(([name]) => view(bytes).includes(name))?.[1] ?? "a compressed archive";
  if (startsWith(bytes, "\xd0\xcf\x11\xe0")) {
    if (view(bytes).includes("EncryptedPackage", 0, "utf16le")) return "locked with a password";
    return view(bytes).includes("WordDocument", 0, "utf16le")
      ? "a word processor's document"
      : "an Excel 97-2003 workbook (.xls)";
  }
  return SIGNATURES.find(([start]) => startsWith(bytes, start))?.[1];
}

export function markupFormatOf(text: string): string | undefined {
  const start = text.slice(0, SNIFFED_CHARACTERS);
  return /^\s*</.test(start) ? MARKUP.find(([pattern]) => pattern.test(start))?.[1] : undefined;
}
