import { LRUCache } from "lru-cache";
import { atMost } from "./at-most.ts";

/** A steady cost adds up to this many seconds' worth. */
export const USAGE_SECONDS = 20;
const MAX_ASKERS = 10_000;

/** What each asker has cost lately. Old costs fade away exponentially. */
export class Usage {
  readonly #costs = new LRUCache<string, { ms: number; atMs: number }>(atMost(MAX_ASKERS));

  of(id: string, nowMs = performance.now()): number {
    const cost = this.#costs.peek(id);
    return cost ? cost.ms * Math.exp((cost.atMs - nowMs) / (USAGE_SECONDS * 1000)) : 0;
  }

  add(id: string, costMs: number, ceilingMs = Number.POSITIVE_INFINITY): void {
    const atMs = performance.now();
    this.#costs.set(id, { ms: Math.min(ceilingMs, this.of(id, atMs) + costMs), atMs });
  }
}
