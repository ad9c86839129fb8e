import AdmZip from "adm-zip";
import { SaxesParser } from "saxes";
import { UnusableFile } from "../report.ts";
import { decodeText } from "../text.ts";
import { say } from "./phrases.ts";

/** Several times what the longest table that may be read takes. Pictures are never unpacked. */
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;
const MAX_ENTRIES = 10_000;
const MAX_DEPTH = 64;

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Names come without their namespace prefix, which each program chooses for itself. */
export interface Visitor {
  open?(name: string, attributes: Attributes, parent: string | undefined): void;
  text?(text: string, name: string | undefined): void;
  close?(name: string): void;
}

export function damaged(): UnusableFile {
  return new UnusableFile(say.damaged);
}

export function tooLarge(): UnusableFile {
  return new UnusableFile(say.tooLarge);
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof UnusableFile ? error : damaged();
  }
}

const local = (name: string): string => name.slice(name.indexOf(":") + 1);

/** The XML parts of a zip archive, unpacked on demand and within one budget. */
export class Archive {
  readonly #entries: Map<string, AdmZip.IZipEntry>;
  #bytesLeft = MAX_UNPACKED_BYTES;

  constructor(bytes: Uint8Array) {
    this.#entries = orDamaged(() => {
      const zip = new AdmZip(Buffer.from(bytes));
      if (zip.getEntryCount() > MAX_ENTRIES) throw tooLarge();
      return new Map(zip.getEntries().map((entry) => [entry.entryName.replaceAll("\\", "/").toLowerCase(), entry]));
    });
  }

  /** False if there is no such part. */
  visit(path: string, visitor: Visitor): boolean {
    const entry = this.#entries.get(path.toLowerCase());
    if (!entry || entry.header.size === 0) return false;
    // An entry that understates its size fails as soon as it passes it.
    this.#bytesLeft -= Math.max(entry.header.size, entry.header.compressedSize);
    if (this.#bytesLeft < 0) throw tooLarge();
    const open: string[] = [];
    const parser = new SaxesParser({ position: false });
    parser.on("opentag", ({ name, attributes }) => {
      visitor.open?.(local(name), attributes as Attributes, open.at(-1));
      if (open.push(local(name)) > MAX_DEPTH) throw damaged();
    });
    parser.on("text", (text) => visitor.text?.(text, open.at(-1)));
    parser.on("cdata", (text) => visitor.text?.(text, open.at(-1)));
    parser.on("closetag", () => {
      const name = open.pop() as string;
      visitor.close?.(name);
    });
    orDamaged(() => parser.write(decodeText(entry.getData()) ?? "").close());
    return true;
  }
}
