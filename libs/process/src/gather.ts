import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { costSince, currentAsker, onBehalfOf } from "./asker.ts";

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

interface Gathering {
  /** For what can wait, so that more keys share a lookup. */
  readonly atMostEveryMs?: number;
  /** For what a caller can make dear. Each key costs its asker a share of the lookup's time. */
  readonly isCharged?: boolean;
}

/**
 * Looks up many keys in one round trip, with one round trip under way at a time. A key never joins a lookup that has
 * already begun, so its result is never older than the question.
 */
export function gathered<Key, Value>(
  lookUp: (keys: Key[]) => Promise<ReadonlyMap<Key, Value>>,
  maxKeys: number,
  { atMostEveryMs = 0, isCharged = false }: Gathering = {},
): (key: Key) => Promise<Value | undefined> {
  let next: { keys: Set<Key>; found: Promise<{ values: ReadonlyMap<Key, Value>; msEach: number }> } | undefined;
  let last: Promise<unknown> = Promise.resolve();
  let begunAtMs = Number.NEGATIVE_INFINITY;

  async function lookUpNext(keys: Set<Key>): Promise<{ values: ReadonlyMap<Key, Value>; msEach: number }> {
    const restMs = begunAtMs + atMostEveryMs - performance.now();
    await (restMs > 0 ? sleep(restMs) : nextTurn());
    if (next?.keys === keys) next = undefined;
    begunAtMs = performance.now();
    const values = await onBehalfOf(undefined, () => lookUp([...keys]));
    return { values, msEach: costSince(begunAtMs) / keys.size };
  }

  return async (key) => {
    if (!next || next.keys.size >= maxKeys) {
      const keys = new Set<Key>();
      next = { keys, found: last.then(() => lookUpNext(keys)) };
      last = next.found.catch(() => {});
    }
    next.keys.add(key);
    const { values, msEach } = await next.found;
    if (isCharged) currentAsker()?.charge(msEach);
    return values.get(key);
  };
}

/** The same for what is written, and has no result. */
export function gatheredWrite<Item>(
  write: (items: Item[]) => Promise<unknown>,
  maxItems: number,
  gathering?: Gathering,
): (item: Item) => Promise<void> {
  return gathered<Item, never>((items) => write(items).then(() => new Map<Item, never>()), maxItems, gathering);
}
