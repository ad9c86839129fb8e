/** The time left in a turn, which can be held. */
export class TurnClock {
  openedAtMs = 0;
  #leftMs = 0;
  /** Undefined while it is held. */
  #dueAtMs: number | undefined;

  get isRunning(): boolean {
    return this.#dueAtMs !== undefined;
  }

  get leftMs(): number {
    return this.#dueAtMs === undefined ? this.#leftMs : Math.max(0, this.#dueAtMs - Date.now());
  }

  /** For a screen, which counts down by itself: while held, the top of the present second, from now. */
  get dueAtMs(): number {
    return this.#dueAtMs ?? Date.now() + Math.ceil(this.#leftMs / 1000) * 1000 - 100;
  }

  /** It starts held. */
  open(lengthMs: number): void {
    this.openedAtMs = Date.now();
    this.#leftMs = lengthMs;
    this.#dueAtMs = undefined;
  }

  run(shouldRun: boolean): void {
    if (shouldRun === this.isRunning) return;
    this.#leftMs = this.leftMs;
    this.#dueAtMs = shouldRun ? Date.now() + this.#leftMs : undefined;
  }
}
