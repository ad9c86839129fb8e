import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { unavailable } from "@orrery/protocol";

/** 32 MiB and about a tenth of a second. Stored with each hash, so that it can be raised. */
const COST = 2 ** 15;
const BLOCK_SIZE = 8;
const KEY_BYTES = 32;
/** A class signing in together fits. Hashes share four threads with file reads and DNS. */
const MAX_WAITING_HASHES = 100;

let waiting = 0;

function derive(password: string, salt: Buffer, cost: number): Promise<Buffer> {
  if (waiting >= MAX_WAITING_HASHES) return Promise.reject(unavailable("Many people are signing in. Try again."));
  waiting++;
  return new Promise((resolve, reject) => {
    const options = { cost, blockSize: BLOCK_SIZE, maxmem: 256 * cost * BLOCK_SIZE };
    // Keyboards differ in how they encode an accent.
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) => {
      waiting--;
      if (error) reject(error);
      else resolve(key);
    });
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  return ["scrypt", COST, salt.toString("base64"), (await derive(password, salt, COST)).toString("base64")].join("$");
}

/** Takes as long without a hash, so that timing does not tell which usernames exist. */
export async function passwordMatches(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, cost = COST, salt = "", key] = hash?.split("$") ?? [];
  const derived = await derive(password, Buffer.from(salt, "base64"), Number(cost));
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, "base64"));
}
