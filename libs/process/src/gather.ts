import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { onBehalfOf } from "./asker.ts";

/** Returns a function that, however often it is called in one turn of the event loop, runs `flush` once after it. */
export function oncePerTurn(flush: () => void): () => void {
  let isScheduled = false;
  const run = (): void => {
    isScheduled = false;
    flush();
  };
  return () => {
    if (isScheduled) return;
    isScheduled = true;
    setImmediate(run);
  };
}

/**
 * Looks up many keys in one round trip, with one round trip under way at a time. A key never joins a lookup that has
 * already begun, so its result is never older than the question. What can wait gathers for `atMostEveryMs`.
 */
export function gathered<Key, Value>(
  lookUp: (keys: Key[]) => Promise<ReadonlyMap<Key, Value>>,
  maxKeys: number,
  { atMostEveryMs = 0 } = {},
): (key: Key) => Promise<Value | undefined> {
  let next: { keys: Set<Key>; values: Promise<ReadonlyMap<Key, Value>> } | undefined;
  let last: Promise<unknown> = Promise.resolve();
  let notBeforeMs = 0;
  return async (key) => {
    if (!next || next.keys.size >= maxKeys) {
      const keys = new Set<Key>();
      const values = last
        .then(() => (performance.now() < notBeforeMs ? sleep(notBeforeMs - performance.now()) : nextTurn()))
        .then(() => {
          notBeforeMs = performance.now() + atMostEveryMs;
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
