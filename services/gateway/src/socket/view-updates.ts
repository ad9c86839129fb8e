import type { ViewUpdate } from "@orrery/protocol/platform/v1/socket";
import type { Outcome } from "../cluster/link.ts";

/** Turns what replicas say of one watch into its updates. A watch that moves to another is sent its view again. */
export class ViewUpdates {
  /** Unknown after a delta. */
  #last: Uint8Array | undefined;
  #isStale = false;

  /** Undefined for a repeat. */
  next({ body, refusal, isDelta }: Outcome): ViewUpdate["update"] {
    const last = this.#last;
    const wasStale = this.#isStale;
    this.#isStale = refusal?.code === "unavailable";
    if (refusal) return wasStale && this.#isStale ? undefined : { $case: "refusal", value: refusal };
    if (!isDelta && last?.length === body.length && !wasStale && Buffer.compare(last, body) === 0) return undefined;
    // A copy, since `body` is part of a frame that would stay in memory with it.
    this.#last = isDelta ? undefined : new Uint8Array(body);
    return { $case: isDelta ? "delta" : "whole", value: body };
  }
}
