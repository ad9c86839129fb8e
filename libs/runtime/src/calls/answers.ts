import { currentAsker } from "@orrery/process";
import { type Codec, encode } from "@orrery/protocol";

/** An answer of ordinary size costs its asker nothing, however fast they play. */
const FREE_BYTES = 32 * 1024;
/** Stands for the gateway's work and the network's. */
const SENT_BYTES_PER_MS = 8 * 1024;

const encodings = new WeakMap<object, Uint8Array | undefined>();

/** Marks a large response that never changes, and that a handler keeps and returns to many callers. */
export function encodedOnce<Response extends object>(response: Response): Response {
  if (!encodings.has(response)) encodings.set(response, undefined);
  return response;
}

export function encodeAnswer(codec: Codec, response: unknown): Uint8Array {
  const key = response as object;
  const bytes = encodings.get(key) ?? encode(codec, response);
  if (encodings.has(key)) encodings.set(key, bytes);
  if (bytes.length > FREE_BYTES) currentAsker()?.charge(bytes.length / SENT_BYTES_PER_MS);
  return bytes;
}
