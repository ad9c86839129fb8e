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
