import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

const BLOCK_BYTES = 64;
const ZEROS = new Uint8Array(BLOCK_BYTES);
const NONCE = new Uint8Array(12);
const UINT32_RANGE = 2 ** 32;

/** A seeded generator. It is a ChaCha20 key stream, so the draws that players see reveal nothing of the others. */
export class Random {
  #seed: string | (() => string);
  #key: Uint8Array | undefined;
  #block: DataView | undefined;
  #drawn = 0;

  /** A seed that is given as a function is asked for only if it is needed. */
  constructor(seed: string | (() => string)) {
    this.#seed = seed;
  }

  /** An independent generator, the same for the same purpose however much was drawn from this one. */
  fork(purpose: string | number): Random {
    const seed = this.#settledSeed();
    return new Random(`${seed.length}:${seed}/${purpose}`);
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > UINT32_RANGE) {
      throw new RangeError(`Cannot draw a whole number below ${bound}`);
    }
    // Draws past the last whole multiple would favour small results.
    const limit = UINT32_RANGE - (UINT32_RANGE % bound);
    let draw = this.#uint32();
    while (draw >= limit) draw = this.#uint32();
    return draw % bound;
  }

  /** Both ends included. */
  between(lowest: number, highest: number): number {
    return lowest + this.below(highest - lowest + 1);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.#uint32() / UINT32_RANGE;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other] as Item, result[last] as Item];
    }
    return result;
  }

  /** 128 bits in hex: a seed for a match, or an id that cannot be guessed. */
  token(): string {
    return bytesToHex(Uint8Array.from({ length: 16 }, () => this.below(256)));
  }

  #settledSeed(): string {
    if (typeof this.#seed !== "string") this.#seed = this.#seed();
    return this.#seed;
  }

  #uint32(): number {
    const offset = this.#drawn % BLOCK_BYTES;
    if (offset === 0 || !this.#block) {
      this.#key ??= sha256(utf8ToBytes(this.#settledSeed()));
      this.#block = new DataView(chacha20(this.#key, NONCE, ZEROS, undefined, this.#drawn / BLOCK_BYTES).buffer);
    }
    this.#drawn += 4;
    return this.#block.getUint32(offset, true);
  }
}
