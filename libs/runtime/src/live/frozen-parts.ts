import { type Codec, encode } from "@orrery/protocol";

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

/**
 * From now on, a frozen message of this type is encoded once, for all the views that hold it. Its bytes are found by
 * the message itself and never by a viewer or a version, so a view gets nothing that its rules did not put in it.
 */
export function keepEncodings(codec: Codec): void {
  if (keeping.has(codec)) return;
  keeping.add(codec);
  const anew = { encode: codec.encode };
  const encodings = new WeakMap<object, Uint8Array>();
  codec.encode = (message, writer) => {
    // V8 answers this far sooner than `isFrozen`.
    if (!isInView || !writer || Object.isExtensible(message)) return anew.encode(message, writer);
    const part = message as object;
    let bytes = encodings.get(part);
    if (!bytes) {
      bytes = encodeWithin(false, anew, part);
      if (isFrozenThrough(part)) encodings.set(part, bytes);
    }
    return writer.raw(bytes);
  };
}
