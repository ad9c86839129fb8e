import type { Asker } from "@orrery/process";
import { RefusalError } from "@orrery/protocol";

/** One client's connection, or one HTTP request, as the source of calls that replicas should drop when it goes. */
export class Sender {
  hasLeft = false;
  #cancels: Set<() => void> | undefined;

  /** Returns the function to call once the call is answered. */
  onLeaving(cancel: () => void): () => void {
    this.#cancels ??= new Set();
    this.#cancels.add(cancel);
    return () => this.#cancels?.delete(cancel);
  }

  asAsker(id: string): Asker {
    const hasLeft = (): boolean => this.hasLeft;
    return {
      id,
      get hasLeft(): boolean {
        return hasLeft();
      },
    };
  }

  leave(): void {
    this.hasLeft = true;
    for (const cancel of this.#cancels ?? []) cancel();
  }
}

/** Nobody hears it. It stops the tries at other replicas, which `unavailable` would not. */
export function callerLeft(): RefusalError {
  return new RefusalError("caller_left", "The caller left before the answer.");
}
