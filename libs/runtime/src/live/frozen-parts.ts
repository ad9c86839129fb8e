import { type BinaryWriter, WireType } from "@bufbuild/protobuf/wire";
import { type Codec, encode } from "@orrery/protocol";
import type { Part } from "./part-types.ts";
import { type Members, SHORTEST_STRETCHED_LIST, Stretches } from "./stretches.ts";

/**
 * Finding a smaller part's bytes costs as much as writing it, and each entry of a weak map lengthens the pause of a full
 * collection. A type is judged by its first parts.
 */
const SMALLEST_KEPT = { meanBytes: 48, sampledParts: 200 };

const keeping = new WeakSet<Codec>();
/** Elsewhere, as in an event, a part is seldom met twice. */
let isInView = false;

function encodeWithin(isView: boolean, codec: Pick<Codec, "encode">, message: unknown): Uint8Array {
  const wasInView = isInView;
  isInView = isView;
  try {
    return encode(codec, message);
  } finally {
    isInView = wasInView;
  }
}

/** `Object.freeze` leaves what an object holds free to change. */
function isFrozenThrough(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (!Object.isFrozen(value)) return false;
  if (Array.isArray(value)) return value.every(isFrozenThrough);
  for (const key in value) if (!isFrozenThrough((value as Record<string, unknown>)[key])) return false;
  return true;
}

/** The same bytes as `encode` gives. */
export function encodeView(codec: Codec, view: unknown): Uint8Array {
  return encodeWithin(true, codec, view);
}

/** Stands in a message for a long list, as its only member, so that the list can be written in stretches. */
class LongList {
  readonly list: readonly object[];
  readonly stretches: Stretches;

  constructor(list: readonly object[], stretches: Stretches) {
    this.list = list;
    this.stretches = stretches;
  }
}

function shortenerOf(lists: Part["lists"]): (message: Record<string, unknown>) => object {
  const fields = lists.map(({ localName, number }) => ({
    localName,
    stretches: new Stretches((number << 3) | WireType.LengthDelimited),
  }));
  return (message) => {
    let shortened = message;
    for (const { localName, stretches } of fields) {
      const list = message[localName] as object[];
      if (list.length < SHORTEST_STRETCHED_LIST) continue;
      shortened = { ...shortened, [localName]: [new LongList(list, stretches)] };
    }
    return shortened;
  };
}

/**
 * From now on, a frozen message of this type is encoded once, for all the views that hold it. Its bytes are found by
 * the message itself and never by a viewer or a version, so a view gets nothing that its rules did not put in it.
 */
export function keepEncodings({ codec, lists }: Part): void {
  if (keeping.has(codec)) return;
  keeping.add(codec);
  const anew = { encode: codec.encode };
  const encodings = new WeakMap<object, Uint8Array>();
  const shorten = shortenerOf(lists);
  let [sampledParts, sampledBytes, isTiny] = [0, 0, false];
  function bytesOf(part: object): Uint8Array {
    const bytes = encodeWithin(false, anew, part);
    if (isFrozenThrough(part)) encodings.set(part, bytes);
    sampledBytes += bytes.length;
    if (++sampledParts === SMALLEST_KEPT.sampledParts) isTiny = sampledBytes / sampledParts < SMALLEST_KEPT.meanBytes;
    return bytes;
  }
  const members: Members = {
    isFrozenThrough,
    encode(part, writer): BinaryWriter {
      // V8 answers this far sooner than `isFrozen`.
      if (isTiny || Object.isExtensible(part)) return anew.encode(shorten(part as Record<string, unknown>), writer);
      return writer.raw(encodings.get(part) ?? bytesOf(part));
    },
  };
  codec.encode = (message, writer) => {
    if (!isInView || !writer) return anew.encode(message, writer);
    if (message instanceof LongList) return message.stretches.write(message.list, members, writer);
    return members.encode(message as object, writer);
  };
}
