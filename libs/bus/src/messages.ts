import { headers, type MsgHdrs } from "@nats-io/transport-node";

/** A service's nth public event, which is also message n of its JetStream stream. */
export interface BusEvent {
  readonly source: string;
  readonly sequence: number;
  /** The protobuf message's full name. */
  readonly type: string;
  readonly data: Uint8Array;
  readonly atMs: number;
  readonly traceparent: string;
  /** The epoch of the database from which it was relayed. */
  readonly epoch: string;
}

export const STREAM_PREFIX = "orrery_events_";
/** Tells consumers that a stream has grown, and by which types of event. */
export const RELAYED_SUBJECT = "hints.relayed";
/** The only hint that an earlier release sends. */
const FOR_EVERYBODY = "";
/** So that what a consumer ignores never piles up far enough to look like lag. */
const EVERYBODY_EVERY_EVENTS = 50;

export function relayedHint(events: readonly BusEvent[]): string {
  if (events.some(({ sequence }) => sequence % EVERYBODY_EVERY_EVENTS === 0)) return FOR_EVERYBODY;
  return [...new Set(events.map(({ type }) => type))].join(" ");
}

export function concerns(hint: string, wanted: { has(type: string): boolean }): boolean {
  return hint === FOR_EVERYBODY || hint.split(" ").some((type) => wanted.has(type));
}

export function headersOf({ sequence, type, atMs, traceparent, epoch }: BusEvent): MsgHdrs {
  const result = headers();
  result.set("Orrery-Sequence", String(sequence));
  result.set("Orrery-Type", type);
  result.set("Orrery-At-Ms", String(atMs));
  result.set("Orrery-Epoch", epoch);
  if (traceparent) result.set("traceparent", traceparent);
  return result;
}

/** Undefined for a message that is out of place, which the relay mends by filling the stream again. */
export function eventOf(
  source: string,
  seq: number,
  header: MsgHdrs | undefined,
  data: Uint8Array,
): BusEvent | undefined {
  if (header?.get("Orrery-Sequence") !== String(seq)) return undefined;
  return {
    source,
    sequence: seq,
    type: header.get("Orrery-Type"),
    data,
    atMs: Number(header.get("Orrery-At-Ms")),
    traceparent: header.get("traceparent"),
    epoch: header.get("Orrery-Epoch"),
  };
}
