import type { StoredEvent } from "@orrery/event-store";
import { type Codec, encode, RefusalError, unavailable } from "@orrery/protocol";
import { RulesPinned, StateFingerprinted } from "@orrery/protocol/platform/v1/pinning";
import type { Tagged } from "@orrery/rules";

/** A service's generated event messages, by name. */
export type EventTable = Readonly<Record<string, Codec>>;

const RUNTIME_EVENTS: EventTable = { RulesPinned, StateFingerprinted };

/** Whether an event is the runtime's own, which rules never see. */
export const isRuntimeEvent = ({ type }: Tagged): boolean => Object.hasOwn(RUNTIME_EVENTS, type);

/** An event with its place in the log. */
export interface Recorded<Event> {
  readonly event: Event;
  /** The last part of its stream's name. */
  readonly id: string;
  readonly version: number;
  readonly position: number;
  readonly atMs: number;
}

/** Well inside NATS's default of 1 MiB. The bus keeps order, so an event that it refused would block all later ones. */
const MAX_PUBLIC_EVENT_BYTES = 512 * 1024;

export class EventCodec {
  readonly #codecs: ReadonlyMap<string, Codec>;
  readonly #publicTypes: ReadonlySet<string>;

  constructor(table: EventTable, publicTypes: readonly string[]) {
    this.#codecs = new Map(Object.entries({ ...table, ...RUNTIME_EVENTS }));
    this.#publicTypes = new Set(publicTypes);
  }

  /** With some events as an earlier release defined them. */
  with(table: EventTable): EventCodec {
    return new EventCodec({ ...Object.fromEntries(this.#codecs), ...table }, [...this.#publicTypes]);
  }

  get hasPublicEvents(): boolean {
    return this.#publicTypes.size > 0;
  }

  isPublic(type: string): boolean {
    return this.#publicTypes.has(type);
  }

  fullName(type: string): string {
    return this.#known(type).$type;
  }

  encode(event: Tagged): Uint8Array {
    const codec = this.#codecs.get(event.type);
    if (!codec) throw new Error(`${event.type} is not among the service's events`);
    const data = encode(codec, event);
    if (data.length > MAX_PUBLIC_EVENT_BYTES && this.isPublic(event.type)) {
      throw new RefusalError("too_large", `A public event may hold at most ${MAX_PUBLIC_EVENT_BYTES} bytes.`);
    }
    return data;
  }

  decode<Event>({ type, data }: { type: string; data: Uint8Array }): Event {
    // A copy, or a byte field would be a Buffer that keeps a whole network chunk alive.
    const event = this.#known(type).decode(new Uint8Array(data)) as { type: string };
    event.type = type;
    return event as Event;
  }

  recorded<Event>(stored: StoredEvent): Recorded<Event> {
    const { stream, version, position, atMs } = stored;
    return { event: this.decode(stored), id: parseStream(stream).id, version, position, atMs };
  }

  #known(type: string): Codec {
    const codec = this.#codecs.get(type);
    if (!codec) throw writtenByNewerRelease();
    return codec;
  }
}

export function writtenByNewerRelease(): Error {
  return unavailable("A newer release of the service has to answer this.");
}

/** Streams are named `<service>.<kind>.<id>`. */
export function parseStream(stream: string): { kind: string; id: string } {
  const [, kind = "", ...id] = stream.split(".");
  return { kind, id: id.join(".") };
}
