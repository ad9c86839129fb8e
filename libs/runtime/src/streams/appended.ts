import type { NewEvent } from "@orrery/event-store";
import { type Decider, fold, type Tagged } from "@orrery/rules";
import { fingerprintOf } from "../pinning/fingerprint.ts";
import type { EventCodec } from "./event-codec.ts";
import { type Folded, isSnapshotDue } from "./states.ts";

export interface Appended<State, Event, Rules> {
  readonly stored: readonly NewEvent[];
  /** As a replay will read them. */
  readonly events: readonly Event[];
  readonly after: Folded<State, Rules>;
}

interface Appending<State, Event> {
  readonly isPinned: boolean;
  uniqueKey(event: Event): string | undefined;
  readonly announce?: ((before: State, after: State, rules: unknown) => Event | undefined) | undefined;
}

export function toStored(codec: EventCodec, event: Tagged, uniqueKey?: string): NewEvent {
  return { type: event.type, data: codec.encode(event), isPublic: codec.isPublic(event.type), uniqueKey };
}

/** What a stream becomes with some more events. It evolves from their decoded bytes, as it will in a replay. */
export function appended<
  State,
  Event extends Tagged,
  Rules extends Pick<Decider<State, never, Event, never>, "evolve" | "clock">,
>(
  before: Folded<State, Rules>,
  decided: readonly Event[],
  { isPinned, uniqueKey, announce }: Appending<State, Event>,
): Appended<State, Event, Rules> {
  const { ruleset } = before;
  const stored = decided.map((event) => toStored(ruleset.codec, event, uniqueKey(event)));
  const events = stored.map((event) => ruleset.codec.decode<Event>(event));
  const state = fold(ruleset.rules, before.state, events);
  const announced = events.length > 0 && announce?.(before.state, state, ruleset.rules);
  if (announced) stored.push(toStored(ruleset.codec, announced));
  if (isPinned && stored.length > 0) {
    const add = <Added extends Tagged>(event: Added): unknown => stored.push(toStored(ruleset.codec, event));
    const isFirst = before.version === 0;
    if (isFirst) add({ type: "RulesPinned", hash: ruleset.hash });
    // A match always ends with a public event, and then has no deadline.
    const mayBeLast = stored.some(({ isPublic }) => isPublic) && !ruleset.rules.clock?.deadlines(state).length;
    if (isFirst || mayBeLast || isSnapshotDue(before.version, before.version + stored.length)) {
      add({ type: "StateFingerprinted", fingerprint: fingerprintOf(state) });
    }
  }
  return { stored, events, after: { version: before.version + stored.length, state, ruleset } };
}
