import type { StreamInfo } from "@nats-io/jetstream";
import type { StoreDatabase } from "@orrery/event-store";
import type { Logger } from "@orrery/process";
import type { Bus } from "./bus.ts";
import {
  type Cursor,
  holdCursor,
  isUntyped,
  positionOf,
  releaseCursor,
  rewindCursor,
  saveFurthest,
} from "./cursors.ts";
import { fetchEvents, findLastBefore } from "./fetch.ts";
import { checkSubject, type LogAnswer, type LogQuestion, markOf } from "./log-check.ts";
import type { BusEvent } from "./messages.ts";

export interface FeedOptions {
  readonly db: StoreDatabase;
  readonly bus: Bus;
  readonly log: Logger;
  readonly types: readonly string[];
  /** Works through the events, and says how many of the first are done. */
  handle(events: BusEvent[], cursor: Cursor): Promise<{ done: number; failure?: PromiseRejectedResult | undefined }>;
}

const PAGE_EVENTS = 256;
/** Longer than a rolling upgrade takes, and far shorter than receipts last. */
const HANDOVER_MS = 60 * 60_000;
const ASK_AGAIN_MS = 500;
const AUDIT_AGAIN_MS = 5000;

/** One source's events, as one replica takes them. */
export class Feed {
  readonly #source: string;
  readonly #options: FeedOptions;
  readonly #holder = crypto.randomUUID();
  /** When the stream that the cursor is known to fit was made. A relay makes a new one after a rewind. */
  #audited = "";
  #auditAtMs = 0;
  #waitUntilMs = 0;

  constructor(source: string, options: FeedOptions) {
    this.#source = source;
    this.#options = options;
  }

  /** Takes a page, if there is one. True when there may be more to do at once. */
  async advance(seen: Cursor | undefined, { created, state }: StreamInfo): Promise<boolean> {
    const { db, types } = this.#options;
    if (seen && (await this.#audit(seen, created, state.last_seq))) return true;
    const hasWork = state.last_seq > positionOf(seen, types) || (seen && isUntyped(seen));
    if (!hasWork || performance.now() < this.#waitUntilMs) return false;
    const cursor = await holdCursor(db, this.#source, this.#holder);
    if (!cursor) return false;
    const done = new Map<string, number>();
    try {
      return await this.#takePage(cursor, state.last_seq, done);
    } finally {
      await releaseCursor(db, cursor, done);
    }
  }

  async #takePage(cursor: Cursor, lastSequence: number, done: Map<string, number>): Promise<boolean> {
    const { bus, types, handle } = this.#options;
    const isMovedByOlder = cursor.sequence > Math.max(0, ...Object.values(cursor.byType));
    if (isMovedByOlder && lastSequence < cursor.sequence) return false;
    // 0.1.0 passes over the types that it has no reaction to, so its latest work is looked at again.
    const settled = isMovedByOlder
      ? await findLastBefore(bus, this.#source, Date.now() - HANDOVER_MS, cursor.sequence)
      : 0;
    for (const type of types) {
      const isKnown = isUntyped(cursor) || type in cursor.byType;
      done.set(type, isKnown ? Math.max(settled, Math.min(cursor.byType[type] ?? 0, cursor.sequence)) : 0);
    }

    const start = Math.min(...done.values());
    const page = await fetchEvents(bus, this.#source, start, Math.min(PAGE_EVENTS, lastSequence - start));
    if (!(await this.#isHistory(cursor, page))) return false;
    const due = page.filter(({ type, sequence }) => sequence > (done.get(type) ?? sequence));
    const outcome = await handle(due, cursor);
    const reached = (due[outcome.done]?.sequence ?? start + page.length + 1) - 1;
    for (const [type, sequence] of done) done.set(type, Math.max(sequence, reached));
    if (outcome.failure) throw outcome.failure.reason;
    return page.length === PAGE_EVENTS;
  }

  /**
   * An event that was read from our own database in this epoch cannot have been lost since. Any other may belong to a
   * future that the bus still holds and the log does not, and waits for its source's word.
   */
  async #isHistory(cursor: Cursor, page: readonly BusEvent[]): Promise<boolean> {
    const { db, log } = this.#options;
    const last = page.at(-1);
    if (!last || page.every(({ epoch }) => epoch === db.epoch.id)) return true;
    const answer = await this.#ask(cursor, page);
    // A relay of 0.1.0 names no epoch, and answers no questions.
    const isTrusted = answer === "nobody" && page.every(({ epoch }) => !epoch || epoch === db.epoch.id);
    if (!isTrusted && (typeof answer === "string" || answer.firstLost || answer.rewind)) {
      if (this.#waitUntilMs === 0) log.warn(`Events of ${this.#source} wait until it has found them in its log.`);
      this.#waitUntilMs = performance.now() + ASK_AGAIN_MS;
      return false;
    }
    this.#waitUntilMs = 0;
    const atMs = Math.max(cursor.furthest?.atMs ?? 0, ...page.map((event) => event.atMs));
    await saveFurthest(db, cursor, { sequence: last.sequence, mark: markOf(last), atMs });
    return true;
  }

  /** Notices a rewind that brings no news, because the stream now ends at the cursor or before. True if there was one. */
  async #audit(cursor: Cursor, created: string, lastSequence: number): Promise<boolean> {
    if (created === this.#audited || performance.now() < this.#auditAtMs) return false;
    const answer: LogAnswer | string =
      cursor.furthest || cursor.sequence > lastSequence ? await this.#ask(cursor, []) : {};
    if (typeof answer === "string") this.#auditAtMs = performance.now() + AUDIT_AGAIN_MS;
    else this.#audited = created;
    return typeof answer !== "string" && answer.rewind !== undefined;
  }

  async #ask(cursor: Cursor, page: readonly BusEvent[]): Promise<LogAnswer | "nobody" | "silence"> {
    const { db, bus, log } = this.#options;
    const { source, sequence, furthest } = cursor;
    const question: LogQuestion = { after: (page[0]?.sequence ?? 1) - 1, marks: page.map(markOf), sequence, furthest };
    const answer = await bus.ask<LogAnswer>(checkSubject(source), question);
    if (typeof answer !== "string" && answer.rewind) {
      log.warn(
        { source, from: sequence, to: answer.rewind.sequence },
        "A source has lost events that were handled here.",
      );
      await rewindCursor(db, cursor, answer.rewind);
    }
    return answer;
  }
}
