import { RefusalError } from "@orrery/protocol";
import { applyDelta } from "@orrery/protocol/apply-delta";
import type { Call, ViewUpdate } from "@orrery/protocol/platform/v1/socket";
import type { Connection } from "./connection.ts";

export interface Watcher<View> {
  /** The whole view: at once, on every change, and after a reconnect. */
  onView(view: View): void;
  /** `unavailable` means that the last view is out of date until the next one. Any other code ends the watch. */
  onRefusal?(refusal: RefusalError): void;
}

interface Watch {
  readonly call: Call;
  readonly watcher: Watcher<Uint8Array>;
  last: Uint8Array;
}

/** The live views that a client follows. A view is a snapshot, so catching up is asking again. */
export class Watches {
  readonly #connection: Connection;
  readonly #watches = new Map<number, Watch>();
  #lastId = 0;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  get size(): number {
    return this.#watches.size;
  }

  start(method: string, body: Uint8Array, watcher: Watcher<Uint8Array>): () => void {
    const call = { id: ++this.#lastId, method, body, commandId: "", traceparent: "" };
    this.#watches.set(call.id, { call, watcher, last: new Uint8Array() });
    this.#connection.send({ $case: "watch", value: call });
    return () => {
      if (this.#watches.delete(call.id)) this.#connection.send({ $case: "unwatch", value: call.id });
    };
  }

  receive({ id, update }: ViewUpdate): void {
    const watch = this.#watches.get(id);
    if (!watch || !update) return;
    if (update.$case === "refusal") {
      if (update.value.code !== "unavailable") this.#watches.delete(id);
      watch.watcher.onRefusal?.(RefusalError.from(update.value));
      return;
    }
    watch.last = update.$case === "whole" ? update.value : applyDelta(watch.last, update.value);
    watch.watcher.onView(watch.last);
  }

  resend(): void {
    for (const { call } of this.#watches.values()) this.#connection.send({ $case: "watch", value: call });
  }

  /** Forgets every watch, and gives the watchers that must be told why. */
  takeAll(): Watcher<Uint8Array>[] {
    const watchers = [...this.#watches.values()].map(({ watcher }) => watcher);
    this.#watches.clear();
    return watchers;
  }
}
