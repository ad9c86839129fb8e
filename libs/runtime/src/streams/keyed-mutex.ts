import { unavailable } from "@orrery/protocol";

const MAX_WAITING_PER_STREAM = 1000;

/** Runs one stream's commands one after another, so that within a replica they never conflict. */
export class Turns {
  readonly #queues = new Map<string, (() => void)[]>();

  /** Undefined when the turn has begun at once. Every turn that begins must be ended. */
  take(stream: string): Promise<void> | undefined {
    const queue = this.#queues.get(stream);
    if (!queue) return void this.#queues.set(stream, []);
    if (queue.length >= MAX_WAITING_PER_STREAM) throw unavailable("Too many commands are waiting their turn.");
    return new Promise((resolve) => queue.push(resolve));
  }

  end(stream: string): void {
    const next = this.#queues.get(stream)?.shift();
    if (next) next();
    else this.#queues.delete(stream);
  }
}
