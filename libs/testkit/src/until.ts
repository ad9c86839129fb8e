import { setTimeout as sleep } from "node:timers/promises";

const TIMEOUT_MS = 60_000;
const POLL_MS = 50;

/** For code that also runs outside Vitest, as in the soak. */
export async function until(what: string, isMet: () => Promise<boolean>): Promise<void> {
  const giveUpAtMs = performance.now() + TIMEOUT_MS;
  while (!(await isMet())) {
    if (performance.now() > giveUpAtMs) throw new Error(`Waited in vain for this: ${what}`);
    await sleep(POLL_MS);
  }
}
