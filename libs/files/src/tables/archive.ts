import { SaxesParser } from "saxes";
import { UnusableFile } from "../report.ts";
import { decodeText } from "../text.ts";
import { Zip } from "../zip.ts";
import { say } from "./phrases.ts";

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

/** The XML parts of a workbook. */
export class Archive {
  readonly #zip: Zip;

  constructor(bytes: Uint8Array) {
    this.#zip = new Zip(bytes, { damaged, tooLarge });
  }

  /** False if there is no such part. */
  visit(path: string, visitor: Visitor): boolean {
    const bytes = this.#zip.unpack(path);
    if (!bytes) return false;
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
    orDamaged(() => parser.write(decodeText(bytes) ?? "").close());
    return true;
  }
}
