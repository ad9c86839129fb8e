import { hash } from "node:crypto";

const BLOCK_BYTES = 64;
const DIGEST_BYTES = 32;
/** Room for any usual request. */
const KEPT_ROOM_BYTES = 4096;

/** HMAC-SHA256, as RFC 2104 has it. Every command is hashed, and `createHmac` spends most of its time setting up. */
export class KeyedHash {
  readonly #inner: Buffer;
  readonly #outer: Buffer;

  constructor(secret: string) {
    const key = Buffer.byteLength(secret) > BLOCK_BYTES ? hash("sha256", secret, "buffer") : Buffer.from(secret);
    const padded = (pad: number, roomBytes: number): Buffer => {
      const block = Buffer.alloc(BLOCK_BYTES + roomBytes, pad);
      block.set(key.map((byte) => byte ^ pad));
      return block;
    };
    this.#inner = padded(0x36, KEPT_ROOM_BYTES);
    this.#outer = padded(0x5c, DIGEST_BYTES);
  }

  /** The hash of the text followed by the bytes. */
  of(text: string, bytes?: Uint8Array): Buffer {
    const textEnd = BLOCK_BYTES + Buffer.byteLength(text);
    const end = textEnd + (bytes?.length ?? 0);
    const inner = end <= this.#inner.length ? this.#inner : Buffer.concat([this.#inner], end);
    inner.write(text, BLOCK_BYTES);
    if (bytes) inner.set(bytes, textEnd);
    // A digest that is returned as a buffer gets memory of its own, which costs more than the hashing.
    this.#outer.write(hash("sha256", inner.subarray(0, end), "binary"), BLOCK_BYTES, "binary");
    return Buffer.from(hash("sha256", this.#outer, "binary"), "binary");
  }
}
