import { availableParallelism } from "node:os";
import { unavailable } from "@orrery/protocol";
import type { AttemptStarted } from "@orrery/protocol/territory/v1/journey_events";
import { Piscina } from "piscina";
import { type Run, setupOf } from "../rules/mini-games.ts";
import { MAX_INPUT_BYTES } from "../shared/index.ts";

/** A run takes a few milliseconds, so this is a few seconds of work. */
const MAX_WAITING_RUNS = 1000;
const MOST_THREADS = 4;
const IDLE_MS = 300_000;

/** Plays mini-games again on other threads, so that no command waits for another player's run. */
export class MiniGameReplays {
  readonly #pool = new Piscina({
    filename: new URL("./mini-game-worker.ts", import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1)),
    idleTimeout: IDLE_MS,
  });

  async of(attempt: Pick<AttemptStarted, "challenge" | "difficulty"> | undefined, given: Uint8Array): Promise<Run> {
    const setup = attempt?.challenge?.$case === "miniGame" && setupOf(attempt.challenge.value, attempt.difficulty);
    if (!setup) return { inputs: given };
    if (given.length > MAX_INPUT_BYTES) return { inputs: given, replayed: { problem: "too_large" } };
    if (this.#pool.queueSize >= MAX_WAITING_RUNS) throw unavailable("Too many runs are waiting to be checked.");
    // A request's bytes are a window on a whole network chunk, all of which would be sent to the thread.
    const inputs = new Uint8Array(given);
    return { inputs, replayed: await this.#pool.run({ setup, inputs }) };
  }
}
