import { AckPolicy, DeliverPolicy } from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";
import type { Bus } from "./bus.ts";
import { type BusEvent, eventOf, STREAM_PREFIX } from "./messages.ts";

/** A batch takes three requests, two of which a cluster must agree on. For fewer events than this it saves nothing. */
const MIN_BATCH_EVENTS = 16;
const BATCH_TIMEOUT_MS = 3000;
/** NATS then removes the reader of a replica that died. */
const READER_IDLE_MS = 10_000;

export async function fetchEvent(bus: Bus, source: string, seq: number): Promise<BusEvent | undefined> {
  const message = await bus.jetStream.streams.getMessage(STREAM_PREFIX + source, { seq });
  return message ? eventOf(source, message.seq, message.header, message.data) : undefined;
}

/** The first event of a type, by its full name, that follows a sequence number. */
export async function fetchNext(bus: Bus, source: string, type: string, after: number): Promise<BusEvent | undefined> {
  const request = { seq: after + 1, next_by_subj: `events.${source}.${type.split(".").at(-1)}` };
  const message = await bus.jetStream.streams.getMessage(STREAM_PREFIX + source, request);
  return message ? eventOf(source, message.seq, message.header, message.data) : undefined;
}

async function fetchBatch(bus: Bus, source: string, after: number, count: number): Promise<(BusEvent | undefined)[]> {
  const { jetStream } = bus;
  const reader = await jetStream.consumers.add(STREAM_PREFIX + source, {
    deliver_policy: DeliverPolicy.StartSequence,
    opt_start_seq: after + 1,
    ack_policy: AckPolicy.None,
    inactive_threshold: nanos(READER_IDLE_MS),
    mem_storage: true,
    num_replicas: 1,
  });
  const consumer = jetStream.jetstream().consumers.getConsumerFromInfo(reader);
  try {
    const messages = await consumer.fetch({ max_messages: count, expires: BATCH_TIMEOUT_MS });
    return await Array.fromAsync(messages, ({ seq, headers, data }) => eventOf(source, seq, headers, data));
  } finally {
    await consumer.delete();
  }
}

/** The events that follow a sequence number, as far as they go without a gap. */
export async function fetchEvents(bus: Bus, source: string, after: number, count: number): Promise<BusEvent[]> {
  const found =
    count >= MIN_BATCH_EVENTS
      ? await fetchBatch(bus, source, after, count)
      : await Promise.all(Array.from({ length: count }, (_, at) => fetchEvent(bus, source, after + at + 1)));
  const gap = found.findIndex((event, at) => event?.sequence !== after + at + 1);
  return (gap < 0 ? found : found.slice(0, gap)) as BusEvent[];
}

/** The last event up to `upTo` that happened before a time, or 0. */
export async function findLastBefore(bus: Bus, source: string, atMs: number, upTo: number): Promise<number> {
  let [before, notBefore] = [0, upTo + 1];
  while (notBefore - before > 1) {
    const middle = Math.floor((before + notBefore) / 2);
    const event = await fetchEvent(bus, source, middle);
    if (!event) throw new Error(`The bus lacks event ${middle} of ${source}.`);
    if (event.atMs < atMs) before = middle;
    else notBefore = middle;
  }
  return before;
}
