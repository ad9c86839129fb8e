import { isUtf8 } from "node:buffer";

const SNIFFED_BYTES = 4096;

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return "utf-8";
  // With no mark, UTF-16 shows by the zero half of each space, digit and Latin letter.
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (start.includes(0)) return zerosAt(1) >= zerosAt(0) ? "utf-16le" : "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** Text as editors and spreadsheets save it, with no byte order mark and `\n` for line ends. Undefined if not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    const decoder = new TextDecoder(encodingOf(bytes), { fatal: true });
    // In one call, early releases of Node 24 read Windows-1252 as Latin-1, which loses €, œ and curly quotes.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    return text.includes("\0") ? undefined : text.replaceAll(/\r\n?/g, "\n");
  } catch {
    return undefined;
  }
}
