import type { ViewUpdate } from "@orrery/protocol/platform/v1/socket";
import { createDelta } from "fossil-delta";
import type { Outcome } from "../cluster/link.ts";

/** Below this a view fits in a packet anyway. Above the other, finding the difference would stall other players. */
const MIN_DELTA_BYTES = 1024;
const MAX_DELTA_BYTES = 512 * 1024;

/** Turns one watch's views into updates: none for a repeat, and a difference from the last one when that is shorter. */
export class ViewEncoder {
  #last: Uint8Array | undefined;
  #isStale = false;

  next({ body, refusal }: Outcome): ViewUpdate["update"] {
    const last = this.#last;
    const wasStale = this.#isStale;
    this.#isStale = refusal?.code === "unavailable";
    if (refusal) return wasStale && this.#isStale ? undefined : { $case: "refusal", value: refusal };
    if (last?.length === body.length && !wasStale && Buffer.compare(last, body) === 0) return undefined;

    const delta = last && body.length >= MIN_DELTA_BYTES && body.length <= MAX_DELTA_BYTES && createDelta(last, body);
    // A copy, since `body` is part of a frame that would stay in memory with it.
    this.#last = new Uint8Array(body);
    return delta && delta.length < body.length ? { $case: "delta", value: delta } : { $case: "whole", value: body };
  }
}
