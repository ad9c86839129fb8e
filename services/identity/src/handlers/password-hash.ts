import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { currentAddress } from "@orrery/process";
import { unavailable } from "@orrery/protocol";
import { FairQueue } from "@orrery/runtime";

interface Parameters {
  readonly cost: number;
  readonly blockSize: number;
  readonly parallelization: number;
}

/** OWASP's minimum for scrypt, which takes 128 MiB. */
const CURRENT: Parameters = { cost: 2 ** 17, blockSize: 8, parallelization: 1 };
const KEY_BYTES = 32;
const SALT_BYTES = 16;
const MAX_GUESSERS = 10_000;

/** The addresses whose last password was wrong. */
const guessers = new Set<string>();

/**
 * Hashes share four threads with file reads and DNS. One address never takes all three slots, so a sign-in from another
 * begins at once, and one that is guessing takes a single core. A class fits in its line.
 */
const hashes = new FairQueue({
  slots: 3,
  slotsEach: (address) => (guessers.has(address) ? 1 : 2),
  maxWaiting: 500,
  maxWaitingEach: 100,
  refusal: () => unavailable("Many people are signing in. Try again."),
});

function remember(address: string, wasRight: boolean): void {
  if (guessers.size >= MAX_GUESSERS) guessers.clear();
  if (wasRight) guessers.delete(address);
  else guessers.add(address);
}

const workOf = ({ cost, blockSize, parallelization }: Parameters): number => cost * blockSize * parallelization;

function derive(password: string, salt: Buffer, parameters: Parameters): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { ...parameters, maxmem: 256 * parameters.cost * parameters.blockSize };
    // Keyboards differ in how they encode an accent.
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** The first four parts are all that 0.1.0 stored, and all that its replicas read during an upgrade. */
async function currentHash(password: string, salt: Buffer): Promise<string> {
  const { cost, blockSize, parallelization } = CURRENT;
  const key = await derive(password, salt, CURRENT);
  return ["scrypt", cost, salt.toString("base64"), key.toString("base64"), blockSize, parallelization].join("$");
}

export function hashPassword(password: string): Promise<string> {
  return hashes.run(() => currentHash(password, randomBytes(SALT_BYTES)), currentAddress());
}

/**
 * Undefined for a wrong password. For the right one, the hash to keep: a weak one is made again with the same salt, so
 * that two sign-ins at once agree on it. A wrong one always takes as long, so timing does not tell which usernames exist.
 */
export function checkPassword(password: string, hash: string | null | undefined): Promise<string | undefined> {
  const [, cost = CURRENT.cost, encodedSalt = "", key, blockSize = 8, parallelization = 1] = hash?.split("$") ?? [];
  const stored = { cost: Number(cost), blockSize: Number(blockSize), parallelization: Number(parallelization) };
  const salt = Buffer.from(encodedSalt, "base64");
  const shortfall = Math.ceil(workOf(CURRENT) / workOf(stored)) - 1;
  const asker = currentAddress();
  return hashes.run(async () => {
    const derived = await derive(password, salt, stored);
    const matches = key !== undefined && timingSafeEqual(derived, Buffer.from(key, "base64"));
    remember(asker.id, matches);
    if (matches) return shortfall > 0 ? currentHash(password, salt) : (hash as string);
    for (let round = 0; round < shortfall; round++) await derive(password, salt, stored);
    return undefined;
  }, asker);
}
