/** How the values of one PostgreSQL type are written. */
interface ElementType<Value> {
  readonly oid: number;
  /** Never less than `write` needs. */
  room(value: Value): number;
  /** Returns the offset after the value. */
  write(value: Value, into: Buffer, offset: number): number;
}

const HEADER_BYTES = 20;
const MAX_UTF8_BYTES_PER_UNIT = 3;
const UINT32_RANGE = 2 ** 32;
const JSONB_VERSION = 1;

const text: ElementType<string> = {
  oid: 25,
  room: (value) => value.length * MAX_UTF8_BYTES_PER_UNIT,
  write: (value, into, offset) => offset + into.write(value, offset),
};

const bytea: ElementType<Uint8Array> = {
  oid: 17,
  room: (value) => value.length,
  write(value, into, offset) {
    into.set(value, offset);
    return offset + value.length;
  },
};

const integer: ElementType<number> = {
  oid: 23,
  room: () => 4,
  write: (value, into, offset) => into.writeInt32BE(value, offset),
};

const bigint: ElementType<number> = {
  oid: 20,
  room: () => 8,
  write: (value, into, offset) =>
    into.writeUInt32BE(value >>> 0, into.writeInt32BE(Math.floor(value / UINT32_RANGE), offset)),
};

const boolean: ElementType<boolean> = {
  oid: 16,
  room: () => 1,
  write: (value, into, offset) => into.writeUInt8(Number(value), offset),
};

const jsonb: ElementType<string> = {
  oid: 3802,
  room: (json) => 1 + text.room(json),
  write: (json, into, offset) => text.write(json, into, into.writeUInt8(JSONB_VERSION, offset)),
};

export const elementTypes = { text, bytea, integer, bigint, boolean, jsonb };

/**
 * A parameter in PostgreSQL's binary format for arrays, with nulls for `undefined`. `pg` sends a buffer as it is, but
 * would turn an array into quoted text, with its bytes in hex.
 */
export function binaryArray<Row, Value>(
  type: ElementType<Value>,
  rows: readonly Row[],
  cellOf: (row: Row) => Value | undefined,
): Buffer {
  const values = rows.map(cellOf);
  let room = HEADER_BYTES;
  // Arrays of so many kinds pass here that V8 would make a real iterator, and an object for each step.
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    room += value === undefined ? 4 : 4 + type.room(value);
  }
  const array = Buffer.allocUnsafe(room);
  let offset = 0;
  // Dimensions, whether it may hold nulls, the type, the length and the first index.
  for (const field of [1, 1, type.oid, values.length, 1]) offset = array.writeInt32BE(field, offset);
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    const end = value === undefined ? offset + 4 : type.write(value, array, offset + 4);
    array.writeInt32BE(value === undefined ? -1 : end - offset - 4, offset);
    offset = end;
  }
  return array.subarray(0, offset);
}
