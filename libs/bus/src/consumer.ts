import type { Store } from "@orrery/event-store";
import { type Logger, Loop, startSpan } from "@orrery/process";
import { isRefusal } from "@orrery/protocol";
import type { Bus } from "./bus.ts";
import { holdCursor, readCursors, releaseCursor } from "./cursors.ts";
import { inOrder } from "./in-order.ts";
import { type BusEvent, concerns, eventOf, RELAYED_SUBJECT, STREAM_PREFIX } from "./messages.ts";

export interface Reaction {
  /** It may see an event twice, so it must be idempotent. */
  react(event: BusEvent): Promise<void>;
  /** Events in different lanes need not wait for each other. Undefined keeps an event in its source's order. */
  laneOf(event: BusEvent): string | undefined;
}

export interface ConsumerOptions {
  readonly db: Store;
  readonly bus: Bus;
  readonly log: Logger;
  /** By full protobuf name. */
  readonly reactions: ReadonlyMap<string, Reaction>;
}

const PAGE_EVENTS = 256;

/**
 * Takes every service's public events, each source in order. The cursor is in PostgreSQL and messages are fetched by
 * sequence, so NATS holds no state that wiping it could lose.
 */
export class Consumer {
  readonly loop: Loop;
  readonly #options: ConsumerOptions;
  readonly #holder = crypto.randomUUID();

  constructor(options: ConsumerOptions) {
    this.#options = options;
    const { log, bus, reactions } = options;
    this.loop = new Loop({ name: "The consumer", log, everyMs: 1000, atMostEveryMs: 10 }, () => this.#consume());
    // Events that nothing here reacts to wait for the next poll, which passes them all in one round.
    bus.onHint(RELAYED_SUBJECT, (hint) => void (concerns(hint, reactions) && this.loop.wake()));
  }

  /** Returns how many succeeded this time. */
  async retryParked(): Promise<number> {
    const { db, reactions } = this.#options;
    let succeeded = 0;
    const parked = await db.selectFrom("parked_events").selectAll().orderBy("source").orderBy("sequence").execute();
    for (const { source, sequence, type, data, at_ms } of parked) {
      // A newer release parked it, and only that can handle it.
      if (!reactions.has(type)) continue;
      if (!(await this.#offer({ source, sequence, type, data, atMs: at_ms, traceparent: "" }))) continue;
      await db.deleteFrom("parked_events").where("source", "=", source).where("sequence", "=", sequence).execute();
      succeeded++;
    }
    return succeeded;
  }

  async #consume(): Promise<void> {
    const { db, bus } = this.#options;
    if (!bus.isConnected) return;
    const cursors = await readCursors(db);
    const streams = await Array.fromAsync(bus.jetStream.streams.list());
    const pages = streams.map(async ({ config, state }) => {
      const source = config.name.slice(STREAM_PREFIX.length);
      const hasNews = config.name.startsWith(STREAM_PREFIX) && state.last_seq > (cursors.get(source) ?? 0);
      if (hasNews) await this.#consumePage(source, state.last_seq);
    });
    const failure = (await Promise.allSettled(pages)).find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  }

  async #consumePage(source: string, lastSequence: number): Promise<void> {
    const { db, bus } = this.#options;
    const start = await holdCursor(db, source, this.#holder);
    if (start === undefined) return;
    let done = start;
    try {
      const length = Math.min(PAGE_EVENTS, lastSequence - start);
      const { streams } = bus.jetStream;
      const page = Array.from({ length }, (_, at) =>
        streams.getMessage(STREAM_PREFIX + source, { seq: start + at + 1 }),
      );
      const events: BusEvent[] = [];
      for (const message of await Promise.all(page)) {
        const event = eventOf(source, message);
        if (!event) break;
        events.push(event);
      }
      const outcome = await inOrder(
        events,
        (event) => this.#laneOf(event),
        (event) => this.#offer(event),
      );
      done += outcome.done;
      if (outcome.failure) throw outcome.failure.reason;
      if (events.length === PAGE_EVENTS) this.loop.wake();
    } finally {
      await releaseCursor(db, source, done);
    }
  }

  #laneOf(event: BusEvent): string | undefined {
    const reaction = this.#options.reactions.get(event.type);
    try {
      // What nothing reacts to must not hold up the lanes on either side of it.
      return reaction ? reaction.laneOf(event) : "";
    } catch {
      // It cannot be read, and its reaction will park it.
      return undefined;
    }
  }

  /** An outage is thrown, to be tried again. Any other failure parks the event, so that it blocks no later one. */
  async #offer(event: BusEvent): Promise<boolean> {
    const { db, log, reactions } = this.#options;
    const reaction = reactions.get(event.type);
    if (!reaction) return true;
    const { source, sequence, type, data, atMs } = event;
    const span = startSpan(`process ${type}`, "consumer", event.traceparent);
    try {
      await reaction.react({ ...event, traceparent: span.traceparent });
      span.end();
      return true;
    } catch (err) {
      span.end(isRefusal(err) ? err.code : "internal");
      if (isRefusal(err, "unavailable")) throw err;
      log.error({ err, source, sequence, type }, "parked an event");
      const reason = (isRefusal(err) ? `${err.code}: ${err.message}` : String(err)).replaceAll("\0", "");
      await db
        .insertInto("parked_events")
        .values({ source, sequence, type, data, at_ms: atMs, reason })
        .onConflict((conflict) => conflict.columns(["source", "sequence"]).doUpdateSet({ reason }))
        .execute();
      return false;
    }
  }
}
