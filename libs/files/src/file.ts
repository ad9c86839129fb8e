import { binaryFormatOf, markupFormatOf } from "./formats.ts";
import { UnusableFile } from "./report.ts";
import { decodeText } from "./text.ts";

export const MAX_FILE_BYTES = 32 * 2 ** 20;

/** A file from a disk or a browser. Its contents decide its format, whatever it is called. */
export interface GivenFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export function checkSize(bytes: Uint8Array): void {
  if (bytes.length > MAX_FILE_BYTES) {
    throw new UnusableFile(`it is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  }
}

/** `advice` says how to save a file of another format, as a sentence. */
export function textOf(bytes: Uint8Array, advice: string): string {
  checkSize(bytes);
  const binary = binaryFormatOf(bytes);
  const text = binary ? "" : decodeText(bytes);
  if (text === undefined) {
    throw new UnusableFile("it is not text, or it is damaged, or its encoding is unknown. Save it as UTF-8.");
  }
  const format = binary ?? markupFormatOf(text);
  if (format) throw new UnusableFile(`it is ${format}. ${advice}`);
  if (text.trim() === "") throw new UnusableFile("it is empty.");
  // Text copied from a page often comes in its code fence. Blanking it keeps the lines' numbers.
  return /^\s*```/.test(text) ? text.replace(/^ *```\w* *$/gm, "") : text;
}
