/** What commands pass through, so that they can be held back for a moment in which none is under way. */
export class Gate {
  readonly #passing = new Set<Promise<unknown>>();
  #closed: Promise<void> | undefined;

  async pass<Result>(work: () => Promise<Result>): Promise<Result> {
    while (this.#closed) await this.#closed;
    const passing = work();
    this.#passing.add(passing);
    return passing.finally(() => this.#passing.delete(passing));
  }

  async hold<Result>(work: () => Promise<Result>): Promise<Result> {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#closed = promise;
    try {
      await Promise.allSettled(this.#passing);
      return await work();
    } finally {
      this.#closed = undefined;
      resolve();
    }
  }
}
