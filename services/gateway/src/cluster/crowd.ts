const WINDOW_MS = 1000;
/** Guests are free, and one address must not slow everybody's calls by seeming a crowd. */
export const MOST_AT_ONE_ADDRESS = 100;

/** How many different people have called through this gateway in about the last second. */
export class Crowd {
  #sinceMs = 0;
  #byAddress = new Map<string, Set<string>>();
  #size = 0;
  #lastSize = 0;

  add(askerId: string, address: string): void {
    this.#turnOver();
    const there = this.#byAddress.get(address) ?? new Set();
    if (there.size === MOST_AT_ONE_ADDRESS || there.has(askerId)) return;
    this.#byAddress.set(address, there.add(askerId));
    this.#size++;
  }

  get size(): number {
    this.#turnOver();
    return Math.max(this.#lastSize, this.#size);
  }

  #turnOver(): void {
    const passedMs = performance.now() - this.#sinceMs;
    if (passedMs < WINDOW_MS) return;
    this.#lastSize = passedMs < 2 * WINDOW_MS ? this.#size : 0;
    this.#size = 0;
    this.#byAddress = new Map();
    this.#sinceMs += passedMs;
  }
}
