import type { Phrase } from "@orrery/rules";
import iconv from "iconv-lite";
import { detectEncoding, isEncoding } from "./encodings.ts";
import { binaryFormatOf, markupFormatOf } from "./formats.ts";
import { say } from "./phrases.ts";
import { quoted, UnusableFile } from "./report.ts";
import { decodeText } from "./text.ts";

export const MAX_FILE_BYTES = 32 * 2 ** 20;
/** The largest file has fewer, even as JSON with one number on each. */
const MAX_LINES = 2 ** 22;
const EXCERPT_BYTES = 1000;

/** A file from a disk or a browser. Its contents decide its format, whatever it is called. */
export interface GivenFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** As the person who gave it names it. It is detected when left out, and a workbook has its own. */
  readonly encoding?: string | undefined;
}

export function checkSize(bytes: Uint8Array): void {
  if (bytes.length > MAX_FILE_BYTES) {
    throw new UnusableFile(say.tooLarge(MAX_FILE_BYTES / 2 ** 20));
  }
}

function hasTooManyLines(bytes: Uint8Array): boolean {
  return [0x0a, 0x0d].some((lineEnd) => {
    let lines = 0;
    for (let at = bytes.indexOf(lineEnd); at >= 0 && lines <= MAX_LINES; at = bytes.indexOf(lineEnd, at + 1)) lines++;
    return lines > MAX_LINES;
  });
}

/** The encoding that a file is read in. One that is not text has none. */
export function encodingOf({ bytes, encoding }: GivenFile): string | undefined {
  return binaryFormatOf(bytes) ? undefined : (encoding ?? detectEncoding(bytes));
}

/** Any text, markup included. `advice` says how to save a file of another format, as a sentence. */
export function decodedText(file: GivenFile, advice: Phrase): string {
  checkSize(file.bytes);
  const binary = binaryFormatOf(file.bytes);
  if (binary) throw new UnusableFile(say.otherFormat(binary, advice));
  const encoding = encodingOf(file);
  if (!encoding) throw new UnusableFile(say.notText);
  if (!isEncoding(encoding)) throw new UnusableFile(say.unknownEncoding(quoted(encoding)));
  if (hasTooManyLines(file.bytes)) throw new UnusableFile(say.tooManyLines);
  const text = decodeText(file.bytes, encoding);
  if (text === undefined) throw new UnusableFile(say.notInEncoding(encoding));
  if (text.trim() === "") throw new UnusableFile(say.empty);
  // Text copied from a page often comes in its code fence. Blanking it keeps the lines' numbers.
  return /^\s*```/.test(text) ? text.replace(/^ *```\w* *$/gm, "") : text;
}

/** Text that is not markup. */
export function textOf(file: GivenFile, advice: Phrase): string {
  const text = decodedText(file, advice);
  const format = markupFormatOf(text);
  if (format) throw new UnusableFile(say.otherFormat(format, advice));
  return text;
}

/** How a file starts in an encoding, even a wrong one. */
export function excerptOf(bytes: Uint8Array, encoding: string, maxBytes = EXCERPT_BYTES): string {
  return isEncoding(encoding) ? iconv.decode(bytes.subarray(0, maxBytes), encoding) : "";
}
