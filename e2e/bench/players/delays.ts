import { percentile, rounded } from "../../harness/statistics.ts";

export interface Taken {
  readonly answered: number;
  readonly delaysMs: readonly number[];
}

export function summaryOf(taken: readonly Taken[]) {
  const all = taken.flatMap(({ delaysMs }) => delaysMs);
  const at = (share: number) => rounded(percentile(all, share) ?? 0, 1);
  return { answered: taken.reduce((sum, { answered }) => sum + answered, 0), medianMs: at(0.5), p99Ms: at(0.99) };
}

/** How long calls take from when they were due, so that a stall is charged to every call that it holds up. */
export class Delays {
  readonly #waiting = new Set<{ dueAtMs: number }>();
  #takenMs: number[] = [];

  async time<Answer>(dueAtMs: number, call: Promise<Answer>): Promise<Answer> {
    const waiting = { dueAtMs };
    this.#waiting.add(waiting);
    try {
      return await call;
    } finally {
      this.#waiting.delete(waiting);
      this.#takenMs.push(performance.now() - dueAtMs);
    }
  }

  /** Those since the last time. A call that has no answer yet counts with its wait so far. */
  take(): Taken {
    const answered = this.#takenMs.length;
    const delaysMs = [...this.#takenMs, ...Array.from(this.#waiting, ({ dueAtMs }) => performance.now() - dueAtMs)];
    this.#takenMs = [];
    return { answered, delaysMs };
  }
}
