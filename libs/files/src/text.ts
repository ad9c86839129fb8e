import { isUtf8 } from "node:buffer";
import { decodeLegacy } from "./legacy-text.ts";

const SNIFFED_BYTES = 4096;
/** As a share of the bytes. Exports of fixed width leave a few in ordinary text. */
const MAX_STRAY_ZEROS = 0.03;

function utf16Of(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no mark, UTF-16 shows by the zero half of each space, digit and Latin letter.
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (even + odd <= start.length * MAX_STRAY_ZEROS) return undefined;
  return odd >= even ? "utf-16le" : "utf-16be";
}

function decode(bytes: Uint8Array): string | undefined {
  const encoding = utf16Of(bytes) ?? (isUtf8(bytes) ? "utf-8" : undefined);
  if (encoding === undefined) {
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return decodeLegacy(bytes.subarray(hasMark ? 3 : 0));
  }
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return encoding === "utf-8" ? text.replaceAll("\0", "") : text;
  } catch {
    return undefined;
  }
}

/** Text as editors and spreadsheets save it, with no byte order mark and `\n` for line ends. Undefined if not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = decode(bytes);
  if (text === undefined || text.includes("\0")) return undefined;
  // DOS ends a file with Ctrl-Z, and files joined end to end keep their marks.
  const whole = text.endsWith("\x1a") ? text.slice(0, -1) : text;
  return whole.replaceAll("\ufeff", "").replaceAll(/\r\r\n|\r\n?/g, "\n");
}

/** For comparing words whatever their case and accents. */
export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();
}

const PLAIN = "0123456789+-−=()nx";
const SHIFTED = { superscript: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣ", subscript: "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ" };
const ORDINAL = /^(st|nd|rd|th|e|er|re|ère|[eè]me|nde|®|™|°|)$/;

/** Raised or lowered text as plain text, so that 10³ does not become 103. */
export function shifted(text: string, way: keyof typeof SHIFTED): string {
  const bare = text.trim();
  if (ORDINAL.test(bare)) return text;
  const letters = [...bare].map((letter) => SHIFTED[way][PLAIN.indexOf(letter)]);
  const spelt = letters.includes(undefined) ? `${way === "superscript" ? "^" : "_"}(${bare})` : letters.join("");
  return text.replace(bare, () => spelt);
}
