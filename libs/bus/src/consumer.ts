import type { StreamInfo } from "@nats-io/jetstream";
import type { Store, StoreDatabase } from "@orrery/event-store";
import { type Logger, Loop, spanStarter } from "@orrery/process";
import { isRefusal } from "@orrery/protocol";
import type { Bus } from "./bus.ts";
import { type Cursor, commandIdOf, loadCursors, positionOf } from "./cursors.ts";
import { Feed } from "./feed.ts";
import { inOrder } from "./in-order.ts";
import { type BusEvent, STREAM_PREFIX } from "./messages.ts";
import { type News, onNews, RELAYED_SUBJECT } from "./news.ts";

export interface Reaction {
  /** It may see an event twice, with the same command id, so it must be idempotent. */
  react(event: BusEvent, commandId: string): Promise<void>;
  /** Events in different lanes need not wait for each other. Undefined keeps an event in its source's order. */
  laneOf(event: BusEvent): string | undefined;
  wants(event: BusEvent): boolean;
}

export interface ConsumerOptions {
  readonly db: StoreDatabase;
  /** For the reads that go on while nothing happens. */
  readonly lookups: Store;
  readonly bus: Bus;
  readonly log: Logger;
  /** By full protobuf name. */
  readonly reactions: ReadonlyMap<string, Reaction>;
  /** Whether this is its service's only replica, as far as it knows. */
  isAlone(): boolean;
}

/** News can be lost. Besides, there is a survey after each failure, new connection and new epoch. */
const SURVEY_MS = 15_000;

/** Nothing is still under way when this rejects. */
async function all(works: Iterable<Promise<void>>): Promise<void> {
  const failure = (await Promise.allSettled([...works])).find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

/**
 * Takes every service's public events, each source in order. The cursor is in PostgreSQL, and messages that did not come
 * as news are fetched by sequence, so NATS holds no state that wiping it could lose.
 */
export class Consumer {
  readonly loop: Loop;
  readonly #startSpan = spanStarter();
  readonly #options: ConsumerOptions;
  readonly #feeds = new Map<string, Feed>();
  /** Of each source's latest news. */
  readonly #epochs = new Map<string, string>();
  readonly #holder = crypto.randomUUID();
  #surveyAtMs = 0;

  constructor(options: ConsumerOptions) {
    this.#options = options;
    const { db, log, bus } = options;
    this.loop = new Loop({ name: "The consumer", log, everyMs: SURVEY_MS, atMostEveryMs: 10, retryMs: 1000 }, () =>
      this.#consume().catch((error) => {
        this.#surveyAtMs = 0;
        throw error;
      }),
    );
    onNews(bus, (news) => this.#hear(news));
    bus.onHint(RELAYED_SUBJECT, () => this.#surveySoon());
    bus.onConnectionChange(() => this.#surveySoon());
    db.epoch.onEnd(() => {
      this.#feeds.clear();
      this.#surveySoon();
    });
  }

  /** For each source, the last event up to which every reaction is done. */
  async positions(): Promise<Map<string, number>> {
    const { db, reactions } = this.#options;
    const positions = Array.from(await loadCursors(db), ([source, stored]): [string, number] => {
      const progress = this.#feeds.get(source)?.progress;
      const unsaved = progress?.cursor?.rewinds === stored.rewinds ? progress.position : 0;
      return [source, Math.max(unsaved, positionOf(stored, [...reactions.keys()]))];
    });
    return new Map(positions);
  }

  async stop(): Promise<void> {
    await this.loop.stop();
    // What is not saved is done again, which is harmless.
    await Promise.allSettled(Array.from(this.#feeds.values(), ({ progress }) => this.#pinned(() => progress.save())));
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

  #hear(news: News): void {
    const { source, epoch, events } = news;
    const isPlain = events.length > 0 && epoch === (this.#epochs.get(source) ?? this.#options.db.epoch.id);
    this.#epochs.set(source, epoch);
    if (isPlain) this.loop.wake(this.#feedOf(source).hear(news));
    else this.#surveySoon();
  }

  #surveySoon(): void {
    this.#surveyAtMs = 0;
    this.loop.wake();
  }

  async #consume(): Promise<void> {
    if (!this.#options.bus.isConnected) return;
    if (performance.now() >= this.#surveyAtMs) await this.#survey();
    this.loop.wake(this.#surveyAtMs - performance.now());
    await this.#pinned(() => all(this.#feeds.values().map(async (feed) => this.loop.wake(await feed.advance()))));
  }

  async #survey(): Promise<void> {
    const { bus, lookups } = this.#options;
    this.#surveyAtMs = performance.now() + SURVEY_MS;
    for (const feed of this.#feeds.values()) feed.forgetNews();
    const streams = new Map<string, StreamInfo>();
    for await (const stream of bus.jetStream.streams.list()) {
      const { name } = stream.config;
      if (name.startsWith(STREAM_PREFIX)) streams.set(name.slice(STREAM_PREFIX.length), stream);
    }
    await this.#pinned(async () => {
      const cursors = await loadCursors(lookups);
      const sources = new Set([...streams.keys(), ...this.#feeds.keys()]).values();
      await all(sources.map((source) => this.#feedOf(source).survey(cursors.get(source), streams.get(source))));
    });
  }

  /** An event that was part of history when it was fetched must not act after a failover that lost it. */
  async #pinned(work: () => Promise<void>): Promise<void> {
    using _pin = this.#options.db.epoch.pin();
    await work();
  }

  #feedOf(source: string): Feed {
    const known = this.#feeds.get(source);
    if (known) return known;
    const feed = new Feed(source, {
      ...this.#options,
      holder: this.#holder,
      wants: (event) => this.#wants(event),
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

  #wants(event: BusEvent): boolean {
    try {
      return this.#options.reactions.get(event.type)?.wants(event) ?? false;
    } catch {
      // It cannot be read, and its reaction will park it.
      return true;
    }
  }

  #laneOf(event: BusEvent): string | undefined {
    try {
      return this.#options.reactions.get(event.type)?.laneOf(event);
    } catch {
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
      if (!isParked && isRefusal(err, "command_id_reused")) {
        if (sequence <= (cursor?.sequence ?? 0) || (await this.#hasLaterReceipt(event, cursor))) return true;
      }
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

  /** A backup can hold a receipt that its cursor had yet to pass. That of a lost event of the same number is older. */
  async #hasLaterReceipt(event: BusEvent, cursor: Cursor | undefined): Promise<boolean> {
    const receipt = await this.#options.db
      .selectFrom("receipts")
      .select("at")
      .where("caller", "=", `bus:${event.source}`)
      .where("command_id", "=", commandIdOf(cursor, event))
      .executeTakeFirst();
    return receipt !== undefined && receipt.at.getTime() >= event.atMs;
  }
}
