import type { Link, Outcome, OutgoingCall } from "./link.ts";
import type { Pool } from "./pool.ts";

const RETRY_MS = 500;

/** Keeps a watch with the replica that its key prefers, wherever that is. Returns the function that ends it. */
export function keepWatching(
  pool: Pool,
  key: string,
  call: OutgoingCall,
  listener: (outcome: Outcome) => void,
): () => void {
  let home: Link | undefined;
  let leave: (() => void) | undefined;
  let retry: NodeJS.Timeout | undefined;
  let refusedBy = 0;

  const receive = (outcome: Outcome): void => {
    if (outcome.refusal?.code === "unavailable") {
      home = undefined;
      refusedBy++;
      retry = setTimeout(settle, RETRY_MS);
    } else if (outcome.refusal) stop();
    listener(outcome);
  };
  const settle = (): void => {
    clearTimeout(retry);
    const links = pool.ranked(key);
    const best = links[refusedBy % links.length];
    if (best && best === home) return;
    leave?.();
    home = best;
    leave = best?.watch(call, receive);
    if (!best) listener({ body: new Uint8Array(), refusal: pool.down() });
  };
  const stop = (): void => {
    clearTimeout(retry);
    pool.listeners.delete(settle);
    leave?.();
  };

  pool.listeners.add(settle);
  settle();
  return stop;
}
