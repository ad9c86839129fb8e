import type { Link, Outcome, OutgoingCall } from "./link.ts";
import type { Pool } from "./pool.ts";

const RETRY_MS = 500;
const FIRST_RETURN_MS = 2000;
const LONGEST_RETURN_MS = 60_000;

/** Keeps a watch with the replica that its key prefers, wherever that is. Returns the function that ends it. */
export function keepWatching(
  pool: Pool,
  key: string,
  call: OutgoingCall,
  listener: (outcome: Outcome) => void,
): () => void {
  let home: Link | undefined;
  let leave: (() => void) | undefined;
  let timer: NodeJS.Timeout | undefined;
  let refusedBy = 0;
  let returnInMs = FIRST_RETURN_MS;
  /** It has left a replica that served it, so a refusal by the preferred one is no news for the client. */
  let isReturning = false;

  const receive = (outcome: Outcome): void => {
    const wasReturning = isReturning;
    isReturning = false;
    if (outcome.refusal?.code === "unavailable") {
      home = undefined;
      refusedBy++;
      clearTimeout(timer);
      timer = setTimeout(settle, wasReturning ? 0 : RETRY_MS);
      if (wasReturning) return;
    } else if (outcome.refusal) stop();
    else if (refusedBy > 0) planReturn();
    else returnInMs = FIRST_RETURN_MS;
    listener(outcome);
  };
  /** Moves go to the preferred replica, so anywhere else each view costs a hint and a read. */
  const planReturn = (): void => {
    refusedBy = 0;
    if (home === pool.ranked(key)[0]) return;
    timer = setTimeout(() => {
      isReturning = true;
      settle();
    }, returnInMs);
    returnInMs = Math.min(2 * returnInMs, LONGEST_RETURN_MS);
  };
  const settle = (): void => {
    clearTimeout(timer);
    const links = pool.ranked(key);
    const best = links[refusedBy % links.length];
    if (best && best === home) return;
    leave?.();
    home = best;
    leave = best?.watch(call, receive);
    if (!best) listener({ body: new Uint8Array(), refusal: pool.down() });
  };
  const stop = (): void => {
    clearTimeout(timer);
    pool.listeners.delete(settle);
    leave?.();
  };

  pool.listeners.add(settle);
  settle();
  return stop;
}
