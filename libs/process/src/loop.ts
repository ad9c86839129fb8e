import { onBehalfOf } from "./asker.ts";
import type { Logger } from "./log.ts";

export interface LoopOptions {
  readonly name: string;
  readonly log: Logger;
  /** The longest rest between two rounds. */
  readonly everyMs: number;
  /** The shortest, however often it is woken, so that work gathers into batches. */
  readonly atMostEveryMs?: number;
}

const RETRY_MS = 500;

/** Background work that never overlaps itself, survives its errors, and can be woken early. */
export class Loop {
  readonly #options: LoopOptions;
  readonly #work: () => Promise<void>;
  #timer: NodeJS.Timeout | undefined;
  #round: Promise<void> | undefined;
  #wantedAtMs = Number.POSITIVE_INFINITY;
  #notBeforeMs = 0;
  #isFailing = false;
  #isStopped = false;

  constructor(options: LoopOptions, work: () => Promise<void>) {
    this.#options = options;
    this.#work = work;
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
    const { name, log, everyMs, atMostEveryMs = 0 } = this.#options;
    try {
      await onBehalfOf(undefined, this.#work);
      if (this.#isFailing) log.info(`${name} works again`);
      this.#isFailing = false;
    } catch (err) {
      // One line for an outage, not one for each attempt.
      if (!this.#isFailing) log.warn({ err }, `${name} failed, and keeps trying`);
      this.#isFailing = true;
    }
    const nowMs = performance.now();
    this.#notBeforeMs = nowMs + (this.#isFailing ? RETRY_MS : atMostEveryMs);
    this.#wantedAtMs = Math.min(this.#wantedAtMs, nowMs + everyMs);
    this.#round = undefined;
    this.#schedule();
  }
}
