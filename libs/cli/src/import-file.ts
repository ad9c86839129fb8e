import {
  ENCODINGS,
  encodingOf,
  type GivenFile,
  isEncoding,
  MAX_FILE_BYTES,
  type Note,
  sampleOf,
  UnusableFile,
} from "@orrery/files";
import { Failure } from "@orrery/local";
import { InvalidArgumentError, Option } from "commander";
import { readBytes } from "./text-file.ts";

const MAX_LINES_SHOWN = 10;

export function encodingOption(): Option {
  const option = new Option("--encoding <name>", "of a text file, such as windows-1250; by default, it is detected");
  return option.argParser((name) => {
    if (isEncoding(name)) return name;
    throw new InvalidArgumentError(`It must be an encoding, such as ${ENCODINGS.join(", ")}.`);
  });
}

/** A file to import, with the encoding that it will be read in. */
export async function readImport(path: string, encoding: string | undefined): Promise<GivenFile> {
  const file = { name: path, bytes: await readBytes(path, MAX_FILE_BYTES), encoding };
  return { ...file, encoding: encodingOf(file) };
}

/** Names the file in front of whatever is wrong with it. */
export function fromFile<Result>(file: GivenFile, read: (file: GivenFile) => Result): Result {
  try {
    return read(file);
  } catch (error) {
    throw error instanceof UnusableFile ? new Failure(`Cannot import ${file.name}: ${error.message}`) : error;
  }
}

/** Some of what was read, one item to a line, for the person to check. */
export function textRead({ encoding }: GivenFile, items: readonly string[]): string[] {
  const shown = sampleOf(items, MAX_LINES_SHOWN, (item) => item);
  const more = items.length > shown.length ? ["... --json lists them all."] : [];
  const about = encoding
    ? [`The text was read as ${encoding}. If its letters are wrong, name another --encoding.`]
    : [];
  return [...[...shown, ...more].map((line) => `  ${line}`), ...about];
}

export function notesInWords(notes: readonly Note[]): string[] {
  return notes.map(({ where, why }) => `Note on ${where.en}: ${why.en}.`);
}
