/** Nearly every request is smaller, and costs no more than its connection does. */
const FREE_BYTES = 8 * 1024;
/** A class of forty, each with the largest request. */
const MAX_BYTES_EACH = 16 * 2 ** 20;
const MAX_BYTES = 64 * 2 ** 20;

/** One connection's request or frame, while it is on its way in. */
export interface Arrival {
  readonly address: string;
  /** Lets go of what has come. */
  cutOff(): void;
}

/** Bounds the memory of what has only partly come. The oldest makes room, since that is the one that has stalled. */
export class Arrivals {
  readonly #all = new Holding();
  readonly #byAddress = new Map<string, Holding>();

  /** Says how much of it is held now: 0 once it is whole, or gone. */
  hold(arrival: Arrival, bytes: number): void {
    const counted = bytes > FREE_BYTES ? bytes : 0;
    if (counted === 0 && !this.#all.sizes.has(arrival)) return;
    const own = this.#byAddress.get(arrival.address) ?? new Holding();
    own.set(arrival, counted);
    this.#all.set(arrival, counted);
    if (own.bytes > 0) this.#byAddress.set(arrival.address, own);
    else this.#byAddress.delete(arrival.address);
    this.#trim(own, MAX_BYTES_EACH);
    this.#trim(this.#all, MAX_BYTES);
  }

  #trim(holding: Holding, maxBytes: number): void {
    for (const oldest of holding.sizes.keys()) {
      if (holding.bytes <= maxBytes) return;
      this.hold(oldest, 0);
      oldest.cutOff();
    }
  }
}

class Holding {
  /** Oldest first. */
  readonly sizes = new Map<Arrival, number>();
  bytes = 0;

  set(arrival: Arrival, bytes: number): void {
    this.bytes += bytes - (this.sizes.get(arrival) ?? 0);
    if (bytes > 0) this.sizes.set(arrival, bytes);
    else this.sizes.delete(arrival);
  }
}
