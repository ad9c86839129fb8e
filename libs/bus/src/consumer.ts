import type { StoreDatabase } from "@orrery/event-store";
import { type Logger, Loop, spanStarter } from "@orrery/process";
import { isRefusal } from "@orrery/protocol";
import type { Bus } from "./bus.ts";
import { type Cursor, commandIdOf, loadCursors } from "./cursors.ts";
import { Feed } from "./feed.ts";
import { inOrder } from "./in-order.ts";
import { type BusEvent, concerns, RELAYED_SUBJECT, STREAM_PREFIX } from "./messages.ts";

export interface Reaction {
  /** It may see an event twice, with the same command id, so it must be idempotent. */
  react(event: BusEvent, commandId: string): Promise<void>;
  /** Events in different lanes need not wait for each other. Undefined keeps an event in its source's order. */
  laneOf(event: BusEvent): string | undefined;
}

export interface ConsumerOptions {
  readonly db: StoreDatabase;
  readonly bus: Bus;
  readonly log: Logger;
  /** By full protobuf name. */
  readonly reactions: ReadonlyMap<string, Reaction>;
}

/**
 * Takes every service's public events, each source in order. The cursor is in PostgreSQL and messages are fetched by
 * sequence, so NATS holds no state that wiping it could lose.
 */
export class Consumer {
  readonly loop: Loop;
  readonly #startSpan = spanStarter();
  readonly #options: ConsumerOptions;
  readonly #feeds = new Map<string, Feed>();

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
    using _pin = db.epoch.pin();
    const cursors = await loadCursors(db);
    const parked = await db.selectFrom("parked_events").selectAll().orderBy("source").orderBy("sequence").execute();
    for (const { source, sequence, type, data, at_ms } of parked) {
      // A newer release parked it, and only that can handle it.
      if (!reactions.has(type)) continue;
      const event = { source, sequence, type, data, atMs: at_ms, traceparent: "", epoch: "" };
      if (!(await this.#offer(event, cursors.get(source), true))) continue;
      await db.deleteFrom("parked_events").where("source", "=", source).where("sequence", "=", sequence).execute();
      succeeded++;
    }
    return succeeded;
  }

  async #consume(): Promise<void> {
    const { db, bus } = this.#options;
    if (!bus.isConnected) return;
    // A cluster that lacks a node can list a stream twice.
    const streams = new Map(
      await Array.fromAsync(bus.jetStream.streams.list(), (info) => [info.config.name, info] as const),
    );
    // An event that was part of history when it was fetched must not act after a failover that lost it.
    using _pin = db.epoch.pin();
    const cursors = await loadCursors(db);
    const pages = Array.from(streams, async ([name, stream]) => {
      if (!name.startsWith(STREAM_PREFIX)) return;
      const source = name.slice(STREAM_PREFIX.length);
      if (await this.#feedOf(source).advance(cursors.get(source), stream)) this.loop.wake();
    });
    const failure = (await Promise.allSettled(pages)).find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  }

  #feedOf(source: string): Feed {
    const known = this.#feeds.get(source);
    if (known) return known;
    const feed = new Feed(source, {
      ...this.#options,
      types: [...this.#options.reactions.keys()],
      handle: (events, cursor) =>
        inOrder(
          events,
          (event) => this.#laneOf(event),
          (event) => this.#offer(event, cursor),
        ),
    });
    this.#feeds.set(source, feed);
    return feed;
  }

  #laneOf(event: BusEvent): string | undefined {
    try {
      return this.#options.reactions.get(event.type)?.laneOf(event);
    } catch {
      // It cannot be read, and its reaction will park it.
      return undefined;
    }
  }

  /** An outage is thrown, to be tried again. Any other failure parks the event, so that it blocks no later one. */
  async #offer(event: BusEvent, cursor: Cursor | undefined, isParked = false): Promise<boolean> {
    const { db, log, reactions } = this.#options;
    const reaction = reactions.get(event.type);
    if (!reaction) return true;
    const { source, sequence, type, data, atMs } = event;
    const span = this.#startSpan(`process ${type}`, "consumer", event.traceparent);
    try {
      await reaction.react({ ...event, traceparent: span.traceparent }, commandIdOf(cursor, event));
      span.end();
      return true;
    } catch (err) {
      span.end(isRefusal(err) ? err.code : "internal");
      if (isRefusal(err, "unavailable")) throw err;
      // It was handled before, under another ORRERY_SECRET, so its receipt is no longer recognised.
      if (!isParked && isRefusal(err, "command_id_reused") && sequence <= (cursor?.sequence ?? 0)) return true;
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
