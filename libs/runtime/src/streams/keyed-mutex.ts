import { unavailable } from "@orrery/protocol";

const MAX_WAITING_PER_KEY = 1000;

/** A lock for each key, granted in the order of asking. */
export class KeyedMutex {
  readonly #queues = new Map<string, (() => void)[]>();

  async acquire(key: string): Promise<Disposable> {
    const queue = this.#queues.get(key);
    if (!queue) this.#queues.set(key, []);
    else if (queue.length >= MAX_WAITING_PER_KEY) throw unavailable("Too many commands are waiting their turn.");
    else await new Promise<void>((resolve) => queue.push(resolve));
    return { [Symbol.dispose]: () => this.#release(key) };
  }

  #release(key: string): void {
    const next = this.#queues.get(key)?.shift();
    if (next) next();
    else this.#queues.delete(key);
  }
}
