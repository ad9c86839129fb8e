import { isolated } from "./isolated.ts";

/**
 * A value that changes, in the shape that React's `useSyncExternalStore` and Svelte's `$store` take. It is kept up to
 * date only while it has a subscriber.
 */
export interface Store<Value> {
  /** Calls the listener at once and on every change, until the function that it returns is called. */
  subscribe(listener: (value: Value) => void): () => void;
  /** The very same object until something changes. */
  getSnapshot(): Value;
}

/** `start` runs for the first subscriber, and what it returns runs after the last. */
export function createStore<Value>(initial: Value, start: (set: (value: Value) => void) => () => void): Store<Value> {
  const listeners = new Set<() => void>();
  let value = initial;
  let stop = (): void => {};

  function set(next: Value): void {
    if (Object.is(next, value)) return;
    value = next;
    for (const notify of [...listeners]) if (listeners.has(notify)) isolated(notify);
  }

  return {
    getSnapshot: () => value,
    subscribe(listener) {
      const notify = (): void => listener(value);
      if (listeners.size === 0) stop = start(set);
      listeners.add(notify);
      isolated(notify);
      return () => {
        if (listeners.delete(notify) && listeners.size === 0) stop();
      };
    },
  };
}
