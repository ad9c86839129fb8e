import type { OrreryClient } from "../client.ts";
import { createStore, type Store } from "../store.ts";
import type { Seen } from "./contract.ts";

const SECOND_MS = 1000;

/** A store of its own, so that a tick redraws only the clock. */
export function secondsLeftIn(seen: Store<Seen<unknown>>, client: OrreryClient): Store<number> {
  return createStore(0, (set) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function tick(): void {
      clearTimeout(timer);
      const { match } = seen.getSnapshot();
      const leftMs = match && !match.over ? Math.max(0, match.dueAtMs - client.serverNowMs()) : 0;
      if (leftMs > 0) timer = setTimeout(tick, leftMs % SECOND_MS || SECOND_MS);
      set(Math.ceil(leftMs / SECOND_MS));
    }
    const stop = seen.subscribe(tick);
    return () => {
      stop();
      clearTimeout(timer);
    };
  });
}
