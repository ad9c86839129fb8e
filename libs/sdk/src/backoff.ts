const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 3000;

/** Doubles with each failure, and is spread out so that the clients of a restarted gateway do not return as one. */
export function backoffMs(failures: number, longestMs = LONGEST_DELAY_MS): number {
  return Math.min(longestMs, FIRST_DELAY_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}
