import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";

/** The varint fields of a settings message, by number. */
export function valuesIn(settings: Uint8Array): Map<number, number> {
  const values = new Map<number, number>();
  for (const reader = new BinaryReader(settings); reader.pos < reader.len; ) {
    const [number, type] = reader.tag();
    if (type === WireType.Varint) values.set(number, reader.uint32());
    else reader.skip(type);
  }
  return values;
}

/** Every other field stays as it is, also one that the form does not offer. */
export function withValue(settings: Uint8Array, field: number, value: number): Uint8Array {
  const writer = new BinaryWriter();
  for (const reader = new BinaryReader(settings); reader.pos < reader.len; ) {
    const [number, type] = reader.tag();
    const bytes = reader.skip(type);
    if (number !== field) writer.tag(number, type).raw(bytes);
  }
  return writer.tag(field, WireType.Varint).uint32(value).finish();
}
