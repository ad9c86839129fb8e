import { setImmediate as nextTurn } from "node:timers/promises";
import { onBehalfOf } from "./asker.ts";

/** Returns a function that schedules `flush`, unless it is already scheduled. */
function coalesced(flush: () => void, schedule: (run: () => void) => void): () => void {
  let isScheduled = false;
  const run = (): void => {
    isScheduled = false;
    flush();
  };
  return () => {
    if (isScheduled) return;
    isScheduled = true;
    schedule(run);
  };
}

/** Returns a function that, however often it is called in one turn of the event loop, runs `flush` once after it. */
export function oncePerTurn(flush: () => void): () => void {
  return coalesced(flush, (run) => setImmediate(run));
}

/** So pauses keep growing only while more than 2,000 items come a second. */
const PAUSE_PER_ITEM_MS = 0.5;

/**
 * Like `oncePerTurn`, for a `flush` whose cost hardly depends on how many items it takes, and which returns that
 * number. The more it took, the longer the next one waits. So a crowd shares each flush, and single items never wait.
 */
export function paced(longestPauseMs: number, flush: () => number): () => void {
  let notBeforeMs = 0;
  const flushAndPause = (): void => {
    notBeforeMs = performance.now() + Math.min(longestPauseMs, flush() * PAUSE_PER_ITEM_MS);
  };
  return coalesced(flushAndPause, (run) => {
    const pauseMs = Math.floor(notBeforeMs - performance.now());
    // Timers run before sockets are read, and what has arrived meanwhile belongs in this flush.
    if (pauseMs > 0) setTimeout(() => setImmediate(run), pauseMs);
    else setImmediate(run);
  });
}

/**
 * Looks up many keys in one round trip, with one round trip under way at a time. A key never joins a lookup that has
 * already begun, so its result is never older than the question.
 */
export function gathered<Key, Value>(
  lookUp: (keys: Key[]) => Promise<ReadonlyMap<Key, Value>>,
  maxKeys: number,
): (key: Key) => Promise<Value | undefined> {
  let next: { keys: Set<Key>; values: Promise<ReadonlyMap<Key, Value>> } | undefined;
  let last: Promise<unknown> = Promise.resolve();
  return async (key) => {
    if (!next || next.keys.size >= maxKeys) {
      const keys = new Set<Key>();
      const values = last
        .then(() => nextTurn())
        .then(() => {
          if (next?.keys === keys) next = undefined;
          return onBehalfOf(undefined, () => lookUp([...keys]));
        });
      last = values.catch(() => {});
      next = { keys, values };
    }
    next.keys.add(key);
    return (await next.values).get(key);
  };
}
