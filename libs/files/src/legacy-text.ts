import iconv from "iconv-lite";

/** Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" in western Europe. A tie goes to the first. */
const ENCODINGS = ["windows-1252", "macintosh", "cp850"];
const SAMPLE_BYTES = 2 ** 20;
const MAX_ODD_SHARE = 0.2;

const UTF8_CHARACTER = /([\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})/;
/** Accented letters and curly quotes in UTF-8, which spell nothing in the other encodings. */
const SURELY_UTF8 = /\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]/;
/** What accented letters turn into under the wrong encoding. */
const ODD = /[\ufffd\u2500-\u25ffˆ˜¸ƒ]|\p{Ll}(?![A-Z])\p{Lu}|\p{L}[‚„‹‰‡¤]|\p{L}[¹³¾¿±¶£¥™•÷∞∑]\p{Ll}/gu;
/** Western words never have this many accents in a row, and those of other alphabets nearly always do. */
const FOREIGN_RUN = /[\x80-\xff]{4,}/g;

const length = (text: string, pattern: RegExp): number => (text.match(pattern) ?? []).join("").length;
const decode = (bytes: string, encoding: string): string => iconv.decode(Buffer.from(bytes, "latin1"), encoding);

/** Text that is not UTF-8, or only in part. Undefined where its encoding can't be told, since it would come out garbled. */
export function decodeLegacy(bytes: Uint8Array): string | undefined {
  const raw = Buffer.from(bytes).toString("latin1");
  // Odd pieces are UTF-8, as when one file was pasted after another.
  const pieces = SURELY_UTF8.test(raw) ? raw.split(UTF8_CHARACTER) : [raw];
  const legacy = pieces.filter((_, at) => at % 2 === 0).join(" ");
  const sample = legacy.slice(0, SAMPLE_BYTES);
  const accents = length(sample, /[\x80-\xff]/g);
  if (length(sample, FOREIGN_RUN) > Math.max(8, accents / 2)) return undefined;
  const oddities = ENCODINGS.map((encoding) => decode(sample, encoding).match(ODD)?.length ?? 0);
  const fewest = Math.min(...oddities);
  if (fewest > Math.max(1, accents * MAX_ODD_SHARE)) return undefined;
  const encoding = ENCODINGS[oddities.indexOf(fewest)] as string;
  return pieces.map((piece, at) => decode(piece, at % 2 === 0 ? encoding : "utf-8")).join("");
}
