import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { decodeText } from "@orrery/files";
import { Failure, resolveTyped } from "@orrery/local";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "you are not allowed to read it",
};

function sizeInWords(bytes: number): string {
  const unit = [2 ** 20, 2 ** 10].find((size) => bytes % size === 0);
  return unit ? `${bytes / unit} ${unit === 2 ** 20 ? "MiB" : "KiB"}` : `${bytes.toLocaleString("en")} bytes`;
}

function cannotRead(path: string, reason: string): Failure {
  return new Failure(`Cannot read ${resolveTyped(path)}: ${reason}.`);
}

/** Reads a file that the user named, relative to where they typed the command. It never reads past the limit. */
export async function readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
  const stream = createReadStream(resolveTyped(path), { end: maxBytes });
  const bytes = await buffer(stream).catch((error: NodeJS.ErrnoException) => {
    throw cannotRead(path, REASONS[error.code ?? ""] ?? error.message);
  });
  if (bytes.length > maxBytes) throw cannotRead(path, `it is larger than the limit of ${sizeInWords(maxBytes)}`);
  return bytes;
}

export async function readTextFile(path: string, maxBytes: number): Promise<string> {
  const text = decodeText(await readBytes(path, maxBytes));
  if (text === undefined) throw cannotRead(path, "it is not text, or it is damaged. Save it as UTF-8");
  return text;
}
