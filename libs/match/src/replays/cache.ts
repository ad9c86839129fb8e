import { LRUCache } from "lru-cache";

/** Keeps what is made, and makes it once for all who ask meanwhile. */
export function cacheOf<Value extends object>(
  maxSize: number,
  sizeCalculation: (value: Value) => number,
): (key: string, make: () => Promise<Value>) => Promise<Value> {
  const cache = new LRUCache<string, Value, () => Promise<Value>>({
    maxSize,
    sizeCalculation,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => context(),
  });
  return (key, make) => cache.forceFetch(key, { context: make });
}
