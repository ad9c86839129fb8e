import iconv from "iconv-lite";
import { detectEncoding, isEncoding } from "./encodings.ts";

/** A decoder writes this for bytes that its encoding does not have. */
const REPLACEMENT = "\ufffd";

/**
 * Text as editors and spreadsheets save it, with no byte order mark and `\n` for line ends. Undefined unless all of it
 * is text in that encoding.
 */
export function decodeText(bytes: Uint8Array, encoding = detectEncoding(bytes)): string | undefined {
  if (encoding === undefined || !isEncoding(encoding)) return undefined;
  const text = iconv.decode(bytes, encoding);
  const hasBadBytes = text.includes(REPLACEMENT) && !Buffer.from(bytes).includes(REPLACEMENT);
  const isCutShort = /^utf-?16/i.test(encoding) && bytes.length % 2 === 1;
  if (hasBadBytes || isCutShort) return undefined;
  // DOS ends a file with Ctrl-Z, exports of fixed width pad with zeros, and files joined end to end keep their marks.
  const whole = text.endsWith("\x1a") ? text.slice(0, -1) : text;
  return whole.replaceAll(/[\0\ufeff]/g, "").replaceAll(/\r\r\n|\r\n?/g, "\n");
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
