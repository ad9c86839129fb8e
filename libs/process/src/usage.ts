import { LRUCache } from "lru-cache";

/** A steady cost adds up to this many seconds' worth. */
export const USAGE_SECONDS = 20;
const MAX_ASKERS = 10_000;

/** What each asker has cost lately. Old costs fade away exponentially. */
export class Usage {
  #costs: LRUCache<string, { ms: number; atMs: number }> | undefined;

  of(id: string, nowMs = performance.now()): number {
    const cost = this.#costs?.peek(id);
    return cost ? cost.ms * Math.exp((cost.atMs - nowMs) / (USAGE_SECONDS * 1000)) : 0;
  }

  add(id: string, costMs: number, ceilingMs = Number.POSITIVE_INFINITY): void {
    const atMs = performance.now();
    // The cache takes all its memory when it is made, and many queues are never used.
    this.#costs ??= new LRUCache({ max: MAX_ASKERS });
    this.#costs.set(id, { ms: Math.min(ceilingMs, this.of(id, atMs) + costMs), atMs });
  }
}
