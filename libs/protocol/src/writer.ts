import { BinaryWriter } from "@bufbuild/protobuf/wire";

/** A writer that has grown past this is let go, so that one large message does not hold its memory for good. */
const MAX_KEPT_BYTES = 256 * 1024;

class Writer extends BinaryWriter {
  /** Generated code passes a map's number keys as text, and one such call makes V8 write every later number slowly. */
  override uint32(value: number): this {
    return super.uint32(typeof value === "string" ? Number(value) : value);
  }
}

const idle: Writer[] = [];

/** Lends out a writer that is used again, since growing a new one's buffer costs more than filling it. */
export function written(write: (writer: BinaryWriter) => BinaryWriter): Uint8Array<ArrayBuffer> {
  // It comes back only once it is empty: `write` may throw halfway, or ask for a writer itself.
  const writer = idle.pop() ?? new Writer();
  const bytes = write(writer).finish();
  if (bytes.length <= MAX_KEPT_BYTES) idle.push(writer);
  return bytes;
}
