import { unavailable } from "@orrery/protocol";

const MAX_WAITING_PER_STREAM = 1000;

/** Runs one stream's commands one after another, so that within a replica they never conflict. */
export class Turns {
  readonly #queues = new Map<string, (() => void)[]>();

  async take<Result>(stream: string, work: () => Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(stream);
    if (!queue) this.#queues.set(stream, []);
    else if (queue.length >= MAX_WAITING_PER_STREAM) throw unavailable("Too many commands are waiting their turn.");
    else await new Promise<void>((resolve) => queue.push(resolve));
    try {
      return await work();
    } finally {
      const next = this.#queues.get(stream)?.shift();
      if (next) next();
      else this.#queues.delete(stream);
    }
  }
}
