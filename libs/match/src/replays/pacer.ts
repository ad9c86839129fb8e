import { setTimeout as sleep } from "node:timers/promises";
import { currentAsker } from "@orrery/process";
import { FairQueue, RefusalError } from "@orrery/runtime";
import { MAX_WAITING_JOBS, REST_PER_WORK, SLICE_MS } from "./limits.ts";

/** Runs one short piece of a job, and rests afterwards if enough has been done. */
export type Pace = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

/** Runs jobs one at a time and in slices, however many are asked for. */
export class Pacer {
  readonly #queue = new FairQueue({
    slots: 1,
    maxWaiting: MAX_WAITING_JOBS - 1,
    refusal: () => new RefusalError("rate_limited", "Too many replays are being prepared. Try again in a moment."),
  });
  #workedMs = 0;

  run<Result>(job: (pace: Pace) => Promise<Result>): Promise<Result> {
    // By id alone: others may be waiting for the same job, even after its first asker has left.
    return this.#queue.run(() => job(this.#pace), { id: currentAsker()?.id ?? "" });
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
