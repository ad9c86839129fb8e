import { crc32 } from "node:zlib";

/**
 * Replicas in order of preference for a key. Every gateway gets the same order, and a replica that comes or goes moves
 * only its own share of the keys.
 */
export function rank<Replica extends { address: string }>(
  replicas: readonly Replica[],
  key: string,
): readonly Replica[] {
  if (replicas.length < 2) return replicas;
  const keyHash = crc32(key);
  const scored = replicas.map((replica) => ({ replica, score: mix(keyHash ^ mix(crc32(replica.address))) }));
  return scored.sort((one, other) => other.score - one.score).map(({ replica }) => replica);
}

/** A checksum is linear, and alone would favour some replicas. */
function mix(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
