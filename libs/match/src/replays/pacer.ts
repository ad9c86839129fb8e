import { setTimeout as sleep } from "node:timers/promises";
import { RefusalError } from "@orrery/runtime";
import { MAX_WAITING_JOBS, REST_PER_WORK, SLICE_MS } from "./limits.ts";

/** Runs one short piece of a job, and rests afterwards if enough has been done. */
export type Pace = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

/** Runs jobs one at a time and in slices, however many are asked for. */
export class Pacer {
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #workedMs = 0;

  async run<Result>(job: (pace: Pace) => Promise<Result>): Promise<Result> {
    if (this.#waiting >= MAX_WAITING_JOBS) {
      throw new RefusalError("rate_limited", "Too many replays are being prepared. Try again in a moment.");
    }
    this.#waiting++;
    const result = this.#last.then(() => job(this.#pace)).finally(() => this.#waiting--);
    this.#last = result.catch(() => {});
    return result;
  }

  readonly #pace: Pace = async (work) => {
    const startedAtMs = performance.now();
    const result = await work();
    this.#workedMs += performance.now() - startedAtMs;
    if (this.#workedMs >= SLICE_MS) {
      await sleep(this.#workedMs * REST_PER_WORK);
      this.#workedMs = 0;
    }
    return result;
  };
}
