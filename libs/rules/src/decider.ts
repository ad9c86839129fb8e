import type { Random } from "./random.ts";

/** A command or an event: a protobuf message's fields, tagged with its name. */
export interface Tagged {
  readonly type: string;
}

/** The tagged union of a table of generated messages, as in `MessageOf<{ CoinsSpent: typeof CoinsSpent }>`. */
export type MessageOf<Table extends Record<string, { decode(bytes: Uint8Array): unknown }>> = {
  [Type in keyof Table & string]: { readonly type: Type } & ReturnType<Table[Type]["decode"]>;
}[keyof Table & string];

export interface Accepted<Event> {
  readonly accepted: true;
  readonly events: readonly Event[];
}

export interface Refused {
  readonly accepted: false;
  readonly code: string;
  readonly message: string;
}

export type Decision<Event> = Accepted<Event> | Refused;

/** All that a rule may know of the world. What it takes from here and needs later goes into its events. */
export interface Context<Content = undefined> {
  readonly nowMs: number;
  readonly random: Random;
  /** The cards, questions or maps that the stream started with. */
  readonly content: Content;
  /** Where `tolerate` sends a fault. */
  report?(fault: Error): void;
}

export interface Deadline {
  /** Unique within the stream, and never used again for a later turn. */
  readonly step: string;
  readonly dueAtMs: number;
  /** The time that players get back when an outage made the deadline late. Without it, a late deadline just expires. */
  readonly graceMs?: number;
}

/** Timers follow from state: the runtime stores whatever `deadlines` returns, with the events that led there. */
export interface Clock<State, Event, Content = undefined> {
  deadlines(state: State): readonly Deadline[];
  /** Its events must remove or move the deadline. */
  expire(state: State, step: string, context: Context<Content>): readonly Event[];
  /** The event that moves a deadline. Needed when any deadline has a `graceMs`. */
  extend?(step: string, dueAtMs: number): Event;
  /** The events that end a match whose `expire` keeps failing. It should use as little of the rules as it can. */
  abort?(state: State, step: string, context: Context<Content>): readonly Event[];
}

/** The rules of one kind of stream. No function may change its arguments. */
export interface Decider<State, Command, Event, Content = undefined> {
  readonly initial: State;
  decide(state: State, command: Command, context: Context<Content>): Decision<Event>;
  evolve(state: State, event: Event): State;
  readonly clock?: Clock<State, Event, Content>;
  /** False for a stream that newer rules started, which this replica then leaves to a newer one. */
  understands?(state: State): boolean;
}

export function accept<Event extends Tagged>(...events: NoInfer<Event>[]): Accepted<Event> {
  return { accepted: true, events };
}

/** Over HTTP, `invalid_…` is a 400, `…_not_found` a 404, and any other code a 409. */
export function refuse(code: string, message: string): Refused {
  return { accepted: false, code, message };
}

export function fold<State, Event>(
  rules: { evolve(state: State, event: Event): State },
  state: State,
  events: readonly Event[],
): State {
  let next = state;
  for (const event of events) next = rules.evolve(next, event);
  return next;
}
