import { createHmac, createSecretKey, type KeyObject } from "node:crypto";

/** Keeps the installation's secret out of whatever holds this. */
export class KeyedHash {
  readonly #secret: KeyObject;

  constructor(secret: string) {
    this.#secret = createSecretKey(secret, "utf8");
  }

  /** The hash of the text followed by the bytes. */
  of(text: string, bytes: Uint8Array = new Uint8Array()): Buffer {
    return createHmac("sha256", this.#secret).update(text).update(bytes).digest();
  }
}
