import { JetStreamApiCodes, type StreamState } from "@nats-io/jetstream";
import { type PublicEvent, readPublic, type StoreDatabase } from "@orrery/event-store";
import { type Logger, Loop, spanStarter } from "@orrery/process";
import type { Bus } from "./bus.ts";
import { EventStream, hasCode } from "./event-stream.ts";
import { fetchEvent } from "./fetch.ts";
import { answerFromLog, checkSubject, type LogAnswer, type LogQuestion, markOf } from "./log-check.ts";
import { type BusEvent, headersOf, RELAYED_SUBJECT, relayedHint } from "./messages.ts";

export interface RelayOptions {
  readonly service: string;
  readonly db: StoreDatabase;
  readonly bus: Bus;
  readonly log: Logger;
  /** An event's full protobuf name. Throws for an event of a newer release, whose replicas will relay it. */
  fullName(type: string): string;
}

const PAGE_EVENTS = 256;

/**
 * Copies public events from the log to JetStream. It keeps no cursor: it resumes from the stream's last message and
 * publishes at an expected sequence, so several relays are safe and a wiped bus refills.
 */
export class Relay {
  readonly loop: Loop;
  /** The last public event known to be on the bus. */
  readonly #startSpan = spanStarter();
  relayedSequence = 0;
  readonly #options: RelayOptions;
  readonly #stream: EventStream;
  /** An event that a consumer found on the bus, and that the log does not have. */
  #doubted: number | undefined;

  constructor(options: RelayOptions) {
    this.#options = options;
    this.#stream = new EventStream(options.service, options.bus, options.log);
    options.bus.onQuestion(checkSubject(options.service), (question: LogQuestion) => this.#answer(question));
    this.loop = new Loop({ name: "The relay", log: options.log, everyMs: 1000, atMostEveryMs: 10 }, () =>
      this.#relay(),
    );
  }

  async #relay(): Promise<void> {
    const { db, bus, log } = this.#options;
    if (!bus.isConnected) return;
    const state = await this.#stream.state();
    using _pin = db.epoch.pin();
    const events = await readPublic(db, Math.max(0, state.last_seq - 1), PAGE_EVENTS);
    const mayHaveMore = events.length === PAGE_EVENTS;
    if (state.last_seq > 0 && !(await this.#matchesLog(state, events.shift()))) {
      log.warn("The bus does not match the log, as after a restore or a purge. Filling it again.");
      await bus.jetStream.streams.delete(this.#stream.name);
      return this.loop.wake();
    }
    this.relayedSequence = state.last_seq;
    if (events.length === 0) return;

    const results = await Promise.allSettled(events.map((event) => this.#publish(event)));
    const published = results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
    if (published.length > 0) bus.hintAll(RELAYED_SUBJECT, relayedHint(published));
    const failure = results.find((result) => result.status === "rejected");
    if (!failure) this.relayedSequence += events.length;
    if (failure || mayHaveMore) this.loop.wake();
    // A wrong sequence only means that another replica was quicker.
    if (failure && !hasCode(failure.reason, JetStreamApiCodes.StreamWrongLastSequence)) throw failure.reason;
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
    if (answer.firstLost) {
      this.#doubted = answer.firstLost;
      this.loop.wake();
    }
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
