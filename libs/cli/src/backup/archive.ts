// A backup is one line that names its format, then a gzip stream, whose CRC-32 and length show any damage. The stream
// holds sections: the manifest, then each table in COPY's text form. A section is pieces, each led by its length in
// four bytes, and ends with an empty one.
import { pipeline, Readable } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import { Failure } from "@orrery/local";

const FORMAT = 1;
export const SIGNATURE = "Orrery backup, format ";
const FIRST_LINE = Buffer.from(`${SIGNATURE}${String(FORMAT).padStart(3, "0")}\n`);
const LENGTH_BYTES = 4;
const MAX_PIECE_BYTES = 1024 * 1024;
const READ_BYTES = 64 * 1024;
/** A backup shares its machine with the players. */
const FASTEST = 1;

export interface TableEntry {
  readonly name: string;
  readonly columns: readonly string[];
}

export interface SchemaEntry {
  readonly name: string;
  /** The names of the migrations that had run, by the table that records them. */
  readonly migrations: Readonly<Record<string, readonly string[]>>;
  readonly tables: readonly TableEntry[];
  readonly sequences: Readonly<Record<string, string>>;
}

export interface Manifest {
  readonly release: string;
  readonly madeAt: string;
  readonly schemas: readonly SchemaEntry[];
}

type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;

function lengthOf(piece: Buffer): Buffer {
  const bytes = Buffer.alloc(LENGTH_BYTES);
  bytes.writeUInt32BE(piece.length);
  return bytes;
}

export async function* pack(manifest: Manifest, tables: Iterable<Bytes>): AsyncGenerator<Buffer> {
  async function* section(bytes: Bytes): AsyncGenerator<Buffer> {
    for await (const chunk of bytes) {
      for (let at = 0; at < chunk.length; at += MAX_PIECE_BYTES) {
        const piece = chunk.subarray(at, at + MAX_PIECE_BYTES);
        yield Buffer.concat([lengthOf(piece), piece]);
      }
    }
    yield Buffer.alloc(LENGTH_BYTES);
  }
  async function* sections(): AsyncGenerator<Buffer> {
    yield* section([Buffer.from(JSON.stringify(manifest))]);
    for (const table of tables) yield* section(table);
  }
  yield FIRST_LINE;
  yield* pipeline(Readable.from(sections(), { objectMode: false }), createGzip({ level: FASTEST }), () => {});
}

const damaged = (): Failure => new Failure("This backup is cut short or damaged.");

class Reader {
  readonly #chunks: AsyncIterator<Buffer>;
  #ahead: Buffer = Buffer.alloc(0);

  constructor(chunks: AsyncIterable<Buffer>) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  /** Fewer only at the end. */
  async take(count: number): Promise<Buffer> {
    while (this.#ahead.length < count) {
      const { done, value } = await this.#chunks.next().catch((error) => {
        throw String(error.code).startsWith("Z_") ? damaged() : error;
      });
      if (done) break;
      this.#ahead = Buffer.concat([this.#ahead, value]);
    }
    const taken = this.#ahead.subarray(0, count);
    this.#ahead = this.#ahead.subarray(count);
    return taken;
  }

  async *rest(): AsyncGenerator<Buffer> {
    for (let piece = await this.take(READ_BYTES); piece.length > 0; piece = await this.take(READ_BYTES)) yield piece;
  }

  async *section(): AsyncGenerator<Buffer> {
    for (;;) {
      const lead = await this.take(LENGTH_BYTES);
      const length = lead.length === LENGTH_BYTES ? lead.readUInt32BE() : Number.POSITIVE_INFINITY;
      if (length === 0) return;
      if (length > MAX_PIECE_BYTES) throw damaged();
      const piece = await this.take(length);
      if (piece.length < length) throw damaged();
      yield piece;
    }
  }
}

/** A backup being read, from its start to its end. */
export class Archive {
  readonly manifest: Manifest;
  readonly #reader: Reader;

  private constructor(manifest: Manifest, reader: Reader) {
    this.manifest = manifest;
    this.#reader = reader;
  }

  static async open(input: AsyncIterable<Buffer>): Promise<Archive> {
    const file = new Reader(input);
    const firstLine = await file.take(FIRST_LINE.length);
    if (!firstLine.toString().startsWith(SIGNATURE)) throw new Failure("This is not a file that `orrery backup` made.");
    if (!firstLine.equals(FIRST_LINE)) {
      const isNewer = Number(firstLine.toString().slice(SIGNATURE.length)) > FORMAT;
      throw isNewer
        ? new Failure("This backup's format is from a newer release. Restore it with that one.")
        : damaged();
    }
    const reader = new Reader(pipeline(Readable.from(file.rest(), { objectMode: false }), createGunzip(), () => {}));
    const text = Buffer.concat(await Array.fromAsync(reader.section())).toString();
    try {
      return new Archive(JSON.parse(text), reader);
    } catch {
      throw damaged();
    }
  }

  /** In the manifest's order. */
  nextTable(): AsyncIterable<Buffer> {
    return this.#reader.section();
  }

  /** Reads to the end, where the checksum is, and throws if it is wrong. */
  async check(): Promise<void> {
    for await (const _ of this.#reader.rest());
  }
}
