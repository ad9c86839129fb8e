import { restartFutureTimers, type Store, type Timer } from "@orrery/event-store";
import { type Logger, Loop } from "@orrery/process";

const CHECK_MS = 1000;
/** Commands that read the clock before it moved may commit a little later. */
const SEARCHES = 10;
const MAX_DRIFT_MS = 100;

interface Timekeeping {
  move(timer: Timer, toMs: number): Promise<void>;
  /** Some timers are due at another time than was thought. */
  wake(): void;
}

/**
 * Once the clock is set back, no timer waits longer than it was first meant to. The search reads every timer, so it runs
 * only after a start or a step. Nor can one replica with a wrong clock then keep moving the others' deadlines.
 */
export class ClockCheck {
  readonly loop: Loop;
  #searchesLeft = SEARCHES;

  constructor(db: Store, log: Logger, now: () => number, { move, wake }: Timekeeping) {
    let [lastMs, lastTickMs] = [now(), performance.now()];
    this.loop = new Loop({ name: "The check of the clock", log, everyMs: CHECK_MS, atMostEveryMs: 100 }, async () => {
      const backMs = lastMs - now();
      lastMs -= backMs;
      // The timekeeper's rest is measured by a clock that takes no steps, and stands still while the machine sleeps.
      if (-backMs - (performance.now() - lastTickMs) > MAX_DRIFT_MS) wake();
      lastTickMs = performance.now();
      if (backMs > 0) {
        log.warn({ backMs }, "The clock was set back. Deadlines that were set since that time start again.");
        this.#searchesLeft = SEARCHES;
      }
      if (this.#searchesLeft === 0) return;
      const timers = await restartFutureTimers(db, lastMs);
      this.#searchesLeft--;
      if (timers.length > 0) wake();
      const moves = timers.map((timer) =>
        // It fires on time even so, and only the players' countdown is wrong.
        move(timer, timer.fireAtMs).catch((err) => log.warn({ err, stream: timer.stream }, "a deadline was not moved")),
      );
      await Promise.all(moves);
    });
  }

  search(): void {
    this.#searchesLeft = SEARCHES;
    this.loop.wake();
  }
}
