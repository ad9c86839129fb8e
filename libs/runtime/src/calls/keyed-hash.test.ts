import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { KeyedHash } from "./keyed-hash.ts";

const SECRETS = ["k", "k".repeat(63), "k".repeat(64), "k".repeat(65), "é".repeat(32), "é".repeat(33)];
const LENGTHS = [0, 1, 55, 56, 64, 4089, 4090, 4091, 300_000, 2];

test.each(SECRETS)("it gives what Node's HMAC gives, so that stored receipts still match: %s", (secret) => {
  const keyed = new KeyedHash(secret);
  for (const length of LENGTHS) {
    const bytes = Uint8Array.from({ length }, (_, at) => at * 31);
    expect(keyed.of("tëxt\n", bytes)).toEqual(createHmac("sha256", secret).update("tëxt\n").update(bytes).digest());
    const text = "🎲\ud800".repeat(length);
    expect(keyed.of(text)).toEqual(createHmac("sha256", secret).update(text).digest());
  }
});
