import type { StreamInfo } from "@nats-io/jetstream";
import type { StoreDatabase } from "@orrery/event-store";
import type { Logger } from "@orrery/process";
import type { Bus } from "./bus.ts";
import { type Cursor, isUntyped, loadCursors, rewindCursor, saveFurthest } from "./cursors.ts";
import { fetchEvents } from "./fetch.ts";
import { findSettled } from "./handover.ts";
import { checkSubject, countLogged, holeSubject, type LogAnswer, type LogQuestion, markOf } from "./log-check.ts";
import type { BusEvent } from "./messages.ts";
import type { News } from "./news.ts";
import { Progress } from "./progress.ts";

export interface FeedOptions {
  readonly db: StoreDatabase;
  readonly bus: Bus;
  readonly log: Logger;
  readonly holder: string;
  readonly types: readonly string[];
  /** With no other replica to want it, a source is held from one page to the next. */
  isAlone(): boolean;
  wants(event: BusEvent): boolean;
  /** Works through the events, and says how many of the first are done. */
  handle(events: BusEvent[], cursor: Cursor): Promise<{ done: number; failure?: PromiseRejectedResult | undefined }>;
}

const PAGE_EVENTS = 256;
const MAX_KEPT_EVENTS = 4 * PAGE_EVENTS;
const TRY_AGAIN_MS = 1000;
const ASK_AGAIN_MS = 500;

/** One source's events, as one replica takes them. */
export class Feed {
  readonly progress: Progress;
  readonly #source: string;
  readonly #options: FeedOptions;
  /** Where the stream ends, by the last survey and by the news since that began. */
  #surveyedSequence = 0;
  #heardSequence = 0;
  /** Events that came as news, without a gap. */
  #kept: BusEvent[] = [];
  /** When the stream that the cursor is known to fit was made. A relay makes a new one after a rewind. */
  #audited = "";
  #waitUntilMs = 0;

  constructor(source: string, options: FeedOptions) {
    this.#source = source;
    this.#options = options;
    this.progress = new Progress(options.db, source, options.holder, options.types);
  }

  /** Gives the time in which to `advance`. */
  hear({ epoch, lastSequence, events }: News): number {
    const { db, wants } = this.#options;
    const after = lastSequence - events.length;
    this.#heardSequence = Math.max(this.#heardSequence, lastSequence);
    const isPassed = epoch === db.epoch.id && !events.some(wants) && this.progress.pass(after, lastSequence);
    if (isPassed) return this.progress.saveAtMs - performance.now();
    const follows = this.#kept.at(-1)?.sequence === after;
    this.#kept = [...(follows ? this.#kept : []), ...events].slice(-MAX_KEPT_EVENTS);
    return 0;
  }

  /** Before a survey, since the stream may have been made again. */
  forgetNews(): void {
    this.#heardSequence = 0;
    this.#kept = [];
  }

  /** Also notices a rewind that brings no news, because the stream now ends at the cursor or before. */
  async survey(stored: Cursor | undefined, stream: StreamInfo | undefined): Promise<void> {
    this.progress.load(stored);
    this.#surveyedSequence = stream?.state.last_seq ?? 0;
    const { cursor } = this.progress;
    if (!cursor || !stream || stream.created === this.#audited) return;
    const answer = cursor.furthest || cursor.sequence > this.#surveyedSequence ? await this.#ask(cursor, []) : {};
    if (typeof answer !== "string") this.#audited = stream.created;
  }

  /** Takes a page, if there is one. Gives the time in which there is more to do. */
  async advance(): Promise<number> {
    const { progress } = this;
    let restMs = Number.POSITIVE_INFINITY;
    try {
      if (this.#hasWork()) {
        const cursor = performance.now() >= this.#waitUntilMs && (await progress.hold());
        restMs = cursor && (await this.#takePage(cursor)) ? 0 : TRY_AGAIN_MS;
      }
    } finally {
      const isWanted = progress.isHeld && !this.#options.isAlone();
      if (isWanted || performance.now() >= progress.saveAtMs) await progress.save();
    }
    return Math.min(this.#hasWork() ? restMs : Number.POSITIVE_INFINITY, progress.saveAtMs - performance.now());
  }

  get #lastSequence(): number {
    return Math.max(this.#surveyedSequence, this.#heardSequence);
  }

  #hasWork(): boolean {
    const { cursor, position } = this.progress;
    return this.#lastSequence > position || (cursor !== undefined && isUntyped(cursor));
  }

  /** True if it got anywhere. */
  async #takePage(cursor: Cursor): Promise<boolean> {
    const { types, wants, handle } = this.#options;
    const isMovedByOlder = cursor.sequence > Math.max(0, ...Object.values(cursor.byType));
    if (isMovedByOlder && this.#lastSequence < cursor.sequence) return false;
    const settled = isMovedByOlder ? await findSettled(this.#options, this.#source, cursor.sequence) : undefined;
    const done = new Map<string, number>();
    for (const type of types) {
      const isKnown = isUntyped(cursor) || type in cursor.byType;
      const own = Math.min(cursor.byType[type] ?? 0, cursor.sequence);
      done.set(type, isKnown ? Math.max(settled?.get(type) ?? 0, own) : 0);
    }

    const start = Math.min(...done.values());
    const page = await this.#historyOf(cursor, await this.#pageAfter(start));
    const due = page.filter((event) => event.sequence > (done.get(event.type) ?? event.sequence) && wants(event));
    const outcome = await handle(due, cursor);
    const reached = (due[outcome.done]?.sequence ?? start + page.length + 1) - 1;
    if (this.progress.cursor?.rewinds === cursor.rewinds) {
      for (const [type, sequence] of done) this.progress.move(type, Math.max(sequence, reached));
    }
    if (outcome.failure) throw outcome.failure.reason;
    return page.length > 0;
  }

  async #pageAfter(start: number): Promise<BusEvent[]> {
    this.#kept = this.#kept.filter(({ sequence }) => sequence > start);
    if (this.#kept[0]?.sequence === start + 1) return this.#kept.slice(0, PAGE_EVENTS);
    const count = Math.min(PAGE_EVENTS, this.#lastSequence - start);
    if (count <= 0) return [];
    const { bus } = this.#options;
    const page = await fetchEvents(bus, this.#source, start, count);
    if (page.length === 0) bus.hintAll(holeSubject(this.#source), String(start + 1));
    return page;
  }

  /**
   * An event that was read from our own database in this epoch cannot have been lost since. Any other may belong to a
   * future that the bus still holds and the log does not, and waits for its source's word.
   */
  async #historyOf(cursor: Cursor, page: BusEvent[]): Promise<BusEvent[]> {
    const { db, log } = this.#options;
    if (page.every(({ epoch }) => epoch === db.epoch.id)) return page;
    const history = page.slice(0, await this.#countVouchedFor(cursor, page));
    const last = history.at(-1);
    if (!last) {
      if (this.#waitUntilMs === 0) log.warn(`Events of ${this.#source} wait until it has found them in its log.`);
      this.#waitUntilMs = performance.now() + ASK_AGAIN_MS;
      // The stream may be filled again with others.
      this.#kept = [];
      return [];
    }
    this.#waitUntilMs = 0;
    const atMs = Math.max(cursor.furthest?.atMs ?? 0, ...history.map((event) => event.atMs));
    await saveFurthest(db, cursor, { sequence: last.sequence, mark: markOf(last), atMs });
    await this.#reload();
    return history;
  }

  async #countVouchedFor(cursor: Cursor, page: readonly BusEvent[]): Promise<number> {
    const { db } = this.#options;
    const answer = await this.#ask(cursor, page);
    if (answer === "silence") return 0;
    if (answer !== "nobody") return answer.firstLost || answer.rewind ? 0 : page.length;
    // A relay of 0.1.0 names no epoch, and answers no questions.
    if (page.every(({ epoch }) => !epoch || epoch === db.epoch.id)) return page.length;
    return countLogged(db, page);
  }

  async #reload(): Promise<void> {
    this.progress.load((await loadCursors(this.#options.db)).get(this.#source));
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
      await this.#reload();
    }
    return answer;
  }
}
