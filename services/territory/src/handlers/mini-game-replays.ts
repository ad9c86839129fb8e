import { availableParallelism } from "node:os";
import { unavailable } from "@orrery/protocol";
import type { AttemptStarted } from "@orrery/protocol/territory/v1/journey_events";
import { FairQueue } from "@orrery/runtime";
import { Piscina } from "piscina";
import type { Run } from "../rules/mini-games.ts";
import { MAX_INPUT_BYTES } from "../shared/index.ts";
import type { ChallengeRulebook } from "./journeys.ts";

/** A run takes a few milliseconds, so this is a few seconds of work. */
const MAX_WAITING_RUNS = 1000;
const MOST_THREADS = 4;
const THREADS = Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1));
const IDLE_MS = 300_000;

/** Plays mini-games again on other threads, so that no command waits for another player's run. */
export class MiniGameReplays {
  readonly #pool = new Piscina({
    filename: new URL("./mini-game-worker.ts", import.meta.url).href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
  });
  readonly #queue = new FairQueue({
    // With one more each, no thread is idle while its next run is handed over.
    slots: 2 * THREADS,
    maxWaiting: MAX_WAITING_RUNS,
    refusal: () => unavailable("Too many runs are waiting to be checked."),
  });
  readonly #challenges: ChallengeRulebook;

  constructor(challenges: ChallengeRulebook) {
    this.#challenges = challenges;
  }

  async of(attempt: AttemptStarted | undefined, given: Uint8Array): Promise<Run> {
    if (attempt?.challenge?.$case !== "miniGame") return { inputs: given };
    const { rules, hash } = await this.#challenges.byHash(attempt.challengeRulesHash);
    const setup = rules.setupOf(attempt.challenge.value, attempt.difficulty);
    if (!setup) return { inputs: given };
    if (given.length > MAX_INPUT_BYTES) return { inputs: given, replayed: { problem: "too_large" } };
    // The threads have only today's rules.
    if (hash !== this.#challenges.latest.hash) return { inputs: given, replayed: rules.replay(setup, given) };
    // A request's bytes are a window on a whole network chunk, all of which would be sent to the thread.
    const inputs = new Uint8Array(given);
    return { inputs, replayed: await this.#queue.run(() => this.#pool.run({ setup, inputs })) };
  }
}
