import { atMost } from "@orrery/process";
import { RefusalError } from "@orrery/protocol";
import { LRUCache } from "lru-cache";

/** A bucket holds this many seconds of calls, so that a class can arrive all at once. */
const BURST_SECONDS = 10;
const MAX_BUCKETS = 100_000;

interface Bucket {
  tokens: number;
  atMs: number;
}

/** A token bucket for each key. */
export class RateLimit {
  readonly #perSecond: number;
  readonly #buckets = new LRUCache<string, Bucket>(atMost(MAX_BUCKETS));

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  allows(key: string, nowMs = performance.now()): boolean {
    const bucket = this.#refilled(key, nowMs);
    if (bucket.tokens < 1) return false;
    bucket.tokens--;
    return true;
  }

  /** Counts what has already happened. The bucket may go as far below empty as it holds, and is shut until repaid. */
  charge(key: string, nowMs = performance.now()): void {
    const bucket = this.#refilled(key, nowMs);
    bucket.tokens = Math.max(bucket.tokens - 1, -this.#perSecond * BURST_SECONDS);
  }

  /** Counts nothing. */
  isSpent(key: string, nowMs = performance.now()): boolean {
    return this.#refilled(key, nowMs).tokens < 1;
  }

  #refilled(key: string, nowMs: number): Bucket {
    const capacity = this.#perSecond * BURST_SECONDS;
    let bucket = this.#buckets.get(key);
    if (!bucket) {
      bucket = { tokens: capacity, atMs: nowMs };
      this.#buckets.set(key, bucket);
    }
    bucket.tokens = Math.min(capacity, bucket.tokens + ((nowMs - bucket.atMs) / 1000) * this.#perSecond);
    bucket.atMs = nowMs;
    return bucket;
  }
}

export function rateLimited(): RefusalError {
  return new RefusalError("rate_limited", "Too many requests. Wait a moment, then try again.");
}
