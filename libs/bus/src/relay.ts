import { JetStreamApiCodes, type StreamInfo, type StreamState } from "@nats-io/jetstream";
import { type PublicEvent, readPublic, type StoreDatabase } from "@orrery/event-store";
import { Loop, spanStarter } from "@orrery/process";
import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { EventStream, type EventStreamOptions, hasCode } from "./event-stream.ts";
import { fetchEvent } from "./fetch.ts";
import { answerFromLog, checkSubject, holeSubject, type LogAnswer, type LogQuestion, markOf } from "./log-check.ts";
import { type BusEvent, headersOf } from "./messages.ts";
import { bytesOf, onNews, tellNews } from "./news.ts";

export interface RelayOptions extends EventStreamOptions {
  readonly db: StoreDatabase;
  /** An event's full protobuf name. Throws for an event of a newer release, whose replicas will relay it. */
  fullName(type: string): string;
}

const PAGE_EVENTS = 256;
/** Besides after each failure, new connection and new epoch. */
const CHECK_MS = 15_000;
/** A stream that has a limit must grow before it is full. */
const CHECK_BYTES = 256 * 1024;
const HEADER_BYTES = 300;
/** The first event after a rest goes at once, and those of a busy service share a round. */
const GATHER_MS = 25;
/** A round wakes every service. Rewards are the commonest events, and no move waits for one. */
const GATHER_REWARDS_MS = 250;

/**
 * Copies public events from the log to JetStream. It keeps no cursor: it resumes from the stream's last message and
 * publishes at an expected sequence, so several relays are safe and a wiped bus refills.
 */
export class Relay {
  readonly loop: Loop;
  readonly #startSpan = spanStarter();
  /** The last public event known to be on the bus. */
  relayedSequence = 0;
  readonly #options: RelayOptions;
  readonly #stream: EventStream;
  /** An event that a consumer could not read from the bus, or found there and not in the log. */
  #doubted: number | undefined;
  /** Until then, the stream is taken to end at `relayedSequence`. A publication fails if it does not. */
  #checkAtMs = 0;
  #uncheckedBytes = 0;
  #publishedAtMs = Number.NEGATIVE_INFINITY;
  /** Where consumers were last told that the stream ends. */
  #toldSequence: number | undefined;

  constructor(options: RelayOptions) {
    this.#options = options;
    const { service, db, bus, log } = options;
    this.#stream = new EventStream(options);
    bus.onQuestion(checkSubject(service), (question: LogQuestion) => this.#answer(question));
    bus.onHint(holeSubject(service), (sequence) => this.#doubt(Number(sequence)));
    const pace = { everyMs: CHECK_MS, atMostEveryMs: GATHER_MS, retryMs: 1000 };
    this.loop = new Loop({ name: "The relay", log, ...pace }, () =>
      this.#relay().catch((error) => {
        this.#checkAtMs = 0;
        throw error;
      }),
    );
    bus.onConnectionChange(() => this.#checkSoon());
    db.epoch.onEnd(() => this.#checkSoon());
    onNews(bus, ({ source, epoch, lastSequence }) => {
      if (source !== service || epoch !== db.epoch.id || lastSequence <= this.relayedSequence) return;
      this.relayedSequence = lastSequence;
      this.#toldSequence = lastSequence;
    });
  }

  /** For a public event that has been committed. */
  wakeFor(type: string): void {
    const isReward = this.#options.fullName(type) === RewardEarned.$type;
    this.loop.wake(isReward ? Math.max(0, this.#publishedAtMs + GATHER_REWARDS_MS - performance.now()) : 0);
  }

  #doubt(sequence: number): void {
    this.#doubted = sequence;
    this.#checkSoon();
  }

  #checkSoon(): void {
    this.#checkAtMs = 0;
    this.#toldSequence = undefined;
    this.loop.wake();
  }

  async #relay(): Promise<void> {
    const { db, bus } = this.#options;
    if (!bus.isConnected) return;
    const isCheckDue = performance.now() >= this.#checkAtMs || this.#uncheckedBytes > CHECK_BYTES;
    const stream = isCheckDue ? await this.#stream.info() : undefined;
    using _pin = db.epoch.pin();
    if (stream && !(await this.#check(stream))) return this.#checkSoon();
    const events = await readPublic(db, this.relayedSequence, PAGE_EVENTS);
    if (events.length === 0) return;

    this.#publishedAtMs = performance.now();
    this.#uncheckedBytes += bytesOf(events) + events.length * HEADER_BYTES;
    const results = await Promise.allSettled(events.map((event) => this.#publish(event)));
    const published = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
    const failure = results.find((result) => result.status === "rejected");
    const last = published.at(-1);
    if (last) this.#tell(last.sequence, failure ? [] : published);
    if (failure || events.length === PAGE_EVENTS) this.loop.wake();
    if (!failure) return;
    this.#checkAtMs = 0;
    // A wrong sequence only means that another replica was quicker, and a stream that was not looked at may be gone.
    if (stream && !hasCode(failure.reason, JetStreamApiCodes.StreamWrongLastSequence)) throw failure.reason;
  }

  /** Deletes a stream that does not match the log, and then gives false. */
  async #check(stream: StreamInfo): Promise<boolean> {
    const { db, log } = this.#options;
    const last = stream.state.last_seq;
    this.#checkAtMs = performance.now() + CHECK_MS;
    this.#uncheckedBytes = 0;
    const [loggedLast] = await readPublic(db, Math.max(0, last - 1), 1);
    if (last > 0 && !(await this.#matchesLog(stream.state, loggedLast))) {
      log.warn("The bus does not match the log, as after a restore or a purge. Filling it again.");
      await this.#stream.delete(stream);
      return false;
    }
    this.relayedSequence = last;
    // A relay may have died between publishing and telling.
    if (last !== this.#toldSequence) this.#tell(last, []);
    return true;
  }

  #tell(lastSequence: number, events: readonly BusEvent[]): void {
    const { service: source, db, bus } = this.#options;
    this.relayedSequence = Math.max(this.relayedSequence, lastSequence);
    this.#toldSequence = lastSequence;
    tellNews(bus, { source, epoch: db.epoch.id, lastSequence, events });
  }

  /** Whether the bus and the log have the same event under this number. */
  async #agreeOn(sequence: number, logged: PublicEvent | undefined): Promise<boolean> {
    const relayed = await fetchEvent(this.#options.bus, this.#options.service, sequence);
    return logged !== undefined && relayed !== undefined && markOf(relayed) === markOf(logged);
  }

  async #matchesLog({ messages, last_seq: last }: StreamState, loggedLast: PublicEvent | undefined): Promise<boolean> {
    const doubted = this.#doubted;
    this.#doubted = undefined;
    if (messages !== last || !(await this.#agreeOn(last, loggedLast))) return false;
    if (doubted === undefined || doubted > last) return true;
    return this.#agreeOn(doubted, (await readPublic(this.#options.db, doubted - 1, 1))[0]);
  }

  async #answer(question: LogQuestion): Promise<LogAnswer> {
    using _pin = this.#options.db.epoch.pin();
    const answer = await answerFromLog(this.#options.db, question);
    if (answer.firstLost) this.#doubt(answer.firstLost);
    return answer;
  }

  async #publish({ sequence, type, data, atMs, traceparent }: PublicEvent): Promise<BusEvent> {
    const { service, db, bus, fullName } = this.#options;
    const subject = `events.${service}.${type}`;
    const span = this.#startSpan(`publish ${subject}`, "producer", traceparent ?? "");
    try {
      const facts = { source: service, sequence, type: fullName(type), data, atMs };
      const event = { ...facts, traceparent: span.traceparent, epoch: db.epoch.id };
      const expect = { lastSequence: sequence - 1 };
      // NATS 2.9 takes an expected sequence of 0 as no expectation, so the first message is deduplicated by its id.
      const id = sequence === 1 && { msgID: "first" };
      await bus.jetStream.jetstream().publish(subject, data, { headers: headersOf(event), expect, ...id });
      return event;
    } finally {
      span.end();
    }
  }
}
