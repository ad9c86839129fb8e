import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Taken } from "./delays.ts";

export interface Census {
  readonly players: number;
  readonly moves: Taken;
  readonly others: Taken;
}

/**
 * A population for each game, each on a thread of its own. In one heap, the views that thousands of people hold would
 * make every collection of garbage stop them all, and that pause would be charged to the server.
 */
export class Town {
  readonly #threads: readonly Worker[];
  readonly #failure = Promise.withResolvers<never>();

  constructor(url: string, games: readonly string[]) {
    const entry = new URL("./district.ts", import.meta.url);
    this.#threads = games.map((game) => new Worker(entry, { workerData: { url, game } }));
    for (const thread of this.#threads) thread.on("error", this.#failure.reject);
    this.#failure.promise.catch(() => {});
  }

  /** Rejects if anybody cannot go on. */
  unlessFailed<Result>(work: Promise<Result>): Promise<Result> {
    return Promise.race([this.#failure.promise, work]);
  }

  async growTo(players: number, spreadMs: number): Promise<void> {
    await this.#askAll({ growTo: players / this.#threads.length, spreadMs });
  }

  /** With the delays since the last one. */
  census(): Promise<Census[]> {
    return this.#askAll({});
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(this.#threads.map((thread) => thread.terminate()));
  }

  #askAll(order: object) {
    const ask = async (thread: Worker) => {
      thread.postMessage(order);
      return (await once(thread, "message"))[0];
    };
    return this.unlessFailed(Promise.all(this.#threads.map(ask)));
  }
}
