import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import iconv from "iconv-lite";

const require = createRequire(import.meta.url);
const DECLARATION_BYTES = 200;
const LAYOUT_BYTES = [0x09, 0x0a, 0x0d];

/**
 * The detector's names for what spreadsheets and editors save, and ours. Given all that it knows, it takes short
 * western sheets for rare code pages. Without the ISO twins of the Windows pages, it settles close calls badly.
 */
const DETECTED: Readonly<Record<string, string>> = {
  ascii: "UTF-8",
  "utf-8": "UTF-8",
  "utf-8-sig": "UTF-8",
  "utf-16": "UTF-16",
  "utf-16-le": "UTF-16LE",
  "utf-16-be": "UTF-16BE",
  "utf-32": "UTF-32",
  cp1252: "Windows-1252",
  "iso8859-1": "Windows-1252",
  "iso8859-15": "ISO-8859-15",
  "mac-roman": "MacRoman",
  cp850: "CP850",
  cp1250: "Windows-1250",
  "iso8859-2": "ISO-8859-2",
  cp852: "CP852",
  cp1257: "Windows-1257",
  cp1254: "Windows-1254",
  "iso8859-9": "Windows-1254",
  cp1253: "Windows-1253",
  cp1251: "Windows-1251",
  "koi8-r": "KOI8-R",
  cp866: "CP866",
  cp1255: "Windows-1255",
  cp1256: "Windows-1256",
  cp874: "Windows-874",
  cp1258: "Windows-1258",
  gb18030: "GB18030",
  big5hkscs: "Big5",
  cp932: "Shift_JIS",
  euc_jis_2004: "EUC-JP",
  cp949: "EUC-KR",
};

/** Those to choose from. Any other that `isEncoding` knows may be named too. */
export const ENCODINGS: readonly string[] = [...new Set(Object.values(DETECTED))];

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}

/** Control characters may mean UTF-16, or no text at all. */
function isPlainUtf8(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && bytes.every((byte) => byte >= 0x20 || LAYOUT_BYTES.includes(byte));
}

/** What an XML file says of itself. One that can say so in single bytes is not in UTF-16, whatever it says. */
function declaredEncoding(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, DECLARATION_BYTES)).toString("latin1");
  const name = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["'](?!utf-?(?:16|32))([\w.-]+)["']/i.exec(start)?.[1];
  return name && (DETECTED[name.toLowerCase().replace("iso-", "iso")] ?? name);
}

/** Undefined for what does not look like text. An editor that saves XML as UTF-8 leaves its old declaration in. */
export function detectEncoding(bytes: Uint8Array): string | undefined {
  if (isPlainUtf8(bytes)) return "UTF-8";
  const declared = declaredEncoding(bytes);
  if (declared) return declared;
  // Its models take 7 MB, and most processes read only their own seeds.
  const { chardet } = require("jschardet") as typeof import("jschardet");
  // Left to itself it reads only the start, which may have no accent.
  const options = { includeEncodings: Object.keys(DETECTED), compatNames: false, maxBytes: bytes.length + 1 };
  return DETECTED[chardet.detect(bytes, options).encoding ?? ""];
}
