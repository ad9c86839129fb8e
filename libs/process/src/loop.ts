import { onBehalfOf } from "./asker.ts";
import { FailureLog } from "./failure-log.ts";
import type { Logger } from "./log.ts";

export interface LoopOptions {
  readonly name: string;
  readonly log: Logger;
  /** The longest rest between two rounds. */
  readonly everyMs: number;
  /** The shortest, however often it is woken, so that work gathers into batches. */
  readonly atMostEveryMs?: number;
  /** The longest after a failure, for work that is seldom done unless it is woken. */
  readonly retryMs?: number;
}

const RETRY_MS = 500;

/** Background work that never overlaps itself, survives its errors, and can be woken early. */
export class Loop {
  readonly #options: LoopOptions;
  readonly #work: () => Promise<void>;
  readonly #failures: FailureLog;
  #timer: NodeJS.Timeout | undefined;
  #round: Promise<void> | undefined;
  #wantedAtMs = Number.POSITIVE_INFINITY;
  #notBeforeMs = 0;
  #isStopped = false;

  constructor(options: LoopOptions, work: () => Promise<void>) {
    this.#options = options;
    this.#work = work;
    this.#failures = new FailureLog(options.name, options.log);
    this.wake();
  }

  /** Asks for a round that starts no later than this. */
  wake(inMs = 0): void {
    const atMs = performance.now() + inMs;
    if (atMs >= this.#wantedAtMs) return;
    this.#wantedAtMs = atMs;
    if (!this.#round) this.#schedule();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await this.#round;
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    if (this.#isStopped) return;
    const delayMs = Math.max(0, Math.max(this.#wantedAtMs, this.#notBeforeMs) - performance.now());
    this.#timer = setTimeout(() => {
      this.#wantedAtMs = Number.POSITIVE_INFINITY;
      this.#round = Promise.resolve().then(() => this.#run());
    }, delayMs);
  }

  async #run(): Promise<void> {
    const { everyMs, atMostEveryMs = 0, retryMs = everyMs } = this.#options;
    try {
      await onBehalfOf(undefined, this.#work);
      this.#failures.worked();
    } catch (err) {
      this.#failures.failed(err);
    }
    const nowMs = performance.now();
    this.#notBeforeMs = nowMs + (this.#failures.isFailing ? RETRY_MS : atMostEveryMs);
    this.#wantedAtMs = Math.min(this.#wantedAtMs, nowMs + (this.#failures.isFailing ? retryMs : everyMs));
    this.#round = undefined;
    this.#schedule();
  }
}
