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

export function textOf(bytes: Uint8Array): string {
  checkSize(bytes);
  const text = decodeText(bytes);
  if (text === undefined) throw new UnusableFile("it is not text, or it is damaged. Save it as UTF-8.");
  return text;
}
