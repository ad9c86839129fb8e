import { oncePerTurn } from "@orrery/process";
import { type Crowd, MOST_AT_ONE_ADDRESS } from "./crowd.ts";

/** So a school never waits, and no one address makes others wait. */
const UNPAUSED_PEOPLE = MOST_AT_ONE_ADDRESS;
/** Steep, since a slow machine is full before the crowd is large. */
const PAUSE_PER_PERSON_MS = 0.2;
const LONGEST_PAUSE_MS = 40;
/** More calls than this would share a frame's cost little further. */
const WORTHWHILE_CALLS = 24;
/** A few callers can be quick, too. So this pause keeps growing only while more than 2,000 calls come a second. */
const PAUSE_PER_CALL_MS = 0.5;
const LONGEST_PAUSE_FOR_CALLS_MS = 4;

/**
 * Says when a link sends its frame. Each frame wakes the replica and tends to cost a commit, whatever it holds, so the
 * larger the crowd, the longer the pause after one. A call that comes after a rest never waits.
 */
export class Pacer {
  readonly #crowd: Crowd;
  readonly #flush: () => void;
  /** Timers run before sockets are read, and what has arrived meanwhile belongs in this frame. */
  readonly #flushAfterTurn = oncePerTurn(() => this.#flushNow());
  #timer: NodeJS.Timeout | undefined;
  #flushAtMs = Number.POSITIVE_INFINITY;
  #flushedAtMs = Number.NEGATIVE_INFINITY;
  #calls = 0;
  #lastCalls = 0;

  constructor(crowd: Crowd, flush: () => void) {
    this.#crowd = crowd;
    this.#flush = flush;
  }

  noteCall(askerId: string, address: string): void {
    this.#crowd.add(askerId, address);
    if (++this.#calls === WORTHWHILE_CALLS) this.#flushAfter(0);
  }

  flushSoon(): void {
    if (this.#flushAtMs < Number.POSITIVE_INFINITY) return;
    this.#flushAfter(Math.min(LONGEST_PAUSE_MS, (this.#crowd.size - UNPAUSED_PEOPLE) * PAUSE_PER_PERSON_MS));
  }

  #flushAfter(pauseMs: number): void {
    const leastPauseMs = Math.min(LONGEST_PAUSE_FOR_CALLS_MS, this.#lastCalls * PAUSE_PER_CALL_MS);
    const atMs = this.#flushedAtMs + Math.max(pauseMs, leastPauseMs);
    if (atMs >= this.#flushAtMs) return;
    this.#flushAtMs = atMs;
    clearTimeout(this.#timer);
    const waitMs = Math.floor(atMs - performance.now());
    if (waitMs > 0) this.#timer = setTimeout(this.#flushAfterTurn, waitMs);
    else this.#flushAfterTurn();
  }

  #flushNow(): void {
    this.#flushAtMs = Number.POSITIVE_INFINITY;
    this.#flushedAtMs = performance.now();
    this.#lastCalls = this.#calls;
    this.#calls = 0;
    this.#flush();
  }
}
