import type { Bus } from "./bus.ts";
import type { BusEvent } from "./messages.ts";

/** A hint that a stream has grown. It brings the new events where they fit, so that consumers need not fetch them. */
export interface News {
  readonly source: string;
  readonly epoch: string;
  readonly lastSequence: number;
  /** None, or those that lead up to `lastSequence` without a gap. */
  readonly events: readonly BusEvent[];
}

type Packed = [type: string, data: string, atMs: number, traceparent: string];

const SUBJECT = "hints.news";
/** All that a relay of 0.1.0 says, of any stream. */
export const RELAYED_SUBJECT = "hints.relayed";
const MAX_DATA_BYTES = 128 * 1024;

export const bytesOf = (events: readonly { readonly data: Uint8Array }[]): number =>
  events.reduce((sum, { data }) => sum + data.length, 0);

export function tellNews(bus: Bus, { events, ...facts }: News): void {
  const packed = (bytesOf(events) > MAX_DATA_BYTES ? [] : events).map(
    ({ type, data, atMs, traceparent }): Packed => [type, Buffer.from(data).toString("base64"), atMs, traceparent],
  );
  bus.hintAll(SUBJECT, JSON.stringify({ ...facts, packed }));
}

export function onNews(bus: Bus, listener: (news: News) => void): void {
  bus.onHint(SUBJECT, (text) => {
    const { source, epoch, lastSequence, packed }: News & { packed: Packed[] } = JSON.parse(text);
    const events = packed.map(([type, data, atMs, traceparent], at) => {
      const sequence = lastSequence - packed.length + at + 1;
      return { source, sequence, type, data: Buffer.from(data, "base64"), atMs, traceparent, epoch };
    });
    listener({ source, epoch, lastSequence, events });
  });
}
