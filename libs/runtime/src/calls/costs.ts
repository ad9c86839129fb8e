import { costSince, currentAsker } from "@orrery/process";
import type { Codec } from "@orrery/protocol";
import { encodeView } from "../live/frozen-parts.ts";

/** An answer of ordinary size costs its asker nothing, however fast they play. */
const FREE_BYTES = 32 * 1024;
/** Stands for the gateway's work and the network's. */
const SENT_BYTES_PER_MS = 8 * 1024;

/** An ordinary move takes less. */
const FREE_MS = 2;

const encodings = new WeakMap<object, Uint8Array | undefined>();

/** Marks a large response that never changes, and that a handler keeps and returns to many callers. */
export function encodedOnce<Response extends object>(response: Response): Response {
  if (!encodings.has(response)) encodings.set(response, undefined);
  return response;
}

/** Charges the time for which the work holds the event loop. */
export function metered<Result>(work: () => Result): Result {
  const startedAtMs = performance.now();
  try {
    return work();
  } finally {
    const costMs = costSince(startedAtMs);
    if (costMs > FREE_MS) currentAsker()?.chargeAndRest(costMs);
  }
}

export function encodeAnswer(codec: Codec, response: unknown): Uint8Array {
  const key = response as object;
  const bytes = encodings.get(key) ?? encodeView(codec, response);
  if (encodings.has(key)) encodings.set(key, bytes);
  if (bytes.length > FREE_BYTES) currentAsker()?.chargeAndRest(bytes.length / SENT_BYTES_PER_MS);
  return bytes;
}
