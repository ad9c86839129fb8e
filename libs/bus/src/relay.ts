import { JetStreamApiCodes, JetStreamApiError, type StreamState } from "@nats-io/jetstream";
import { type PublicEvent, readPublic, type Store } from "@orrery/event-store";
import { type Logger, Loop, startSpan } from "@orrery/process";
import type { Bus } from "./bus.ts";
import { type BusEvent, eventOf, headersOf, RELAYED_SUBJECT, relayedHint, STREAM_PREFIX } from "./messages.ts";

export interface RelayOptions {
  readonly service: string;
  readonly db: Store;
  readonly bus: Bus;
  readonly log: Logger;
  /** An event's full protobuf name. Throws for an event of a newer release, whose replicas will relay it. */
  fullName(type: string): string;
}

const PAGE_EVENTS = 256;

function hasCode(error: unknown, code: number): boolean {
  return error instanceof JetStreamApiError && error.code === code;
}

/**
 * Copies public events from the log to JetStream. It keeps no cursor: it resumes from the stream's last message and
 * publishes at an expected sequence, so several relays are safe and a wiped bus refills.
 */
export class Relay {
  readonly loop: Loop;
  /** The last public event known to be on the bus. */
  relayedSequence = 0;
  readonly #options: RelayOptions;
  readonly #stream: string;

  constructor(options: RelayOptions) {
    this.#options = options;
    this.#stream = STREAM_PREFIX + options.service;
    this.loop = new Loop({ name: "The relay", log: options.log, everyMs: 1000, atMostEveryMs: 10 }, () =>
      this.#relay(),
    );
  }

  async #relay(): Promise<void> {
    const { db, bus, log } = this.#options;
    if (!bus.isConnected) return;
    const state = await this.#streamState();
    const events = await readPublic(db, Math.max(0, state.last_seq - 1), PAGE_EVENTS);
    const mayHaveMore = events.length === PAGE_EVENTS;
    if (state.last_seq > 0 && !(await this.#endsWith(state, events.shift()))) {
      log.warn("The bus does not match the log, as after a restore or a purge. Filling it again.");
      await bus.jetStream.streams.delete(this.#stream);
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

  async #streamState(): Promise<StreamState> {
    const { streams } = this.#options.bus.jetStream;
    const { state } = await streams.info(this.#stream).catch((error) => {
      if (!hasCode(error, JetStreamApiCodes.StreamNotFound)) throw error;
      return streams.add({ name: this.#stream, subjects: [`events.${this.#options.service}.>`] });
    });
    return state;
  }

  async #endsWith(state: StreamState, expected: PublicEvent | undefined): Promise<boolean> {
    if (!expected || state.messages !== state.last_seq) return false;
    const message = await this.#options.bus.jetStream.streams.getMessage(this.#stream, { seq: state.last_seq });
    const last = eventOf(this.#options.service, message);
    return last?.atMs === expected.atMs && Buffer.compare(last.data, expected.data) === 0;
  }

  async #publish({ sequence, type, data, atMs, traceparent }: PublicEvent): Promise<BusEvent> {
    const { service, bus, fullName } = this.#options;
    const subject = `events.${service}.${type}`;
    const span = startSpan(`publish ${subject}`, "producer", traceparent ?? "");
    try {
      const event = { source: service, sequence, type: fullName(type), data, atMs, traceparent: span.traceparent };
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
