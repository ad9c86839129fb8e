import { type Clock, type Context, type Deadline, type Decider, fold } from "@orrery/rules";

/** Later than this, the players may not have been able to move. */
export const MAX_LATENESS_MS = 5000;

type Deadlines<State> = Pick<Clock<State, unknown>, "deadlines">;

export function timersOf<State>(clock: Deadlines<State> | undefined, state: State): Record<string, number> | undefined {
  return clock && Object.fromEntries(clock.deadlines(state).map(({ step, dueAtMs }) => [step, Math.ceil(dueAtMs)]));
}

/** Undefined if it has gone or moved since the timer was read. */
export function deadlineOf<State>(
  clock: Deadlines<State> | undefined,
  state: State,
  timer: Deadline,
): Deadline | undefined {
  return clock
    ?.deadlines(state)
    .find(({ step, dueAtMs }) => step === timer.step && Math.ceil(dueAtMs) === timer.dueAtMs);
}

/** Undefined if a move got there first. */
export function dueDeadline<State>(
  clock: Deadlines<State> | undefined,
  state: State,
  step: string,
  nowMs: number,
): Deadline | undefined {
  return clock?.deadlines(state).find((pending) => pending.step === step && pending.dueAtMs <= nowMs);
}

/** What a due deadline leads to: more time after an outage, or else its expiry. */
export function eventsWhenDue<State, Event, Content>(
  rules: Decider<State, never, Event, Content>,
  state: State,
  deadline: Deadline,
  context: Context<Content>,
): readonly Event[] {
  const { step, dueAtMs, graceMs } = deadline;
  const events = rules.clock?.expire(state, step, context) ?? [];
  if (!graceMs || !rules.clock?.extend || context.nowMs - dueAtMs <= MAX_LATENESS_MS) return events;
  // A deadline is also late when its expiry keeps failing, and more time would only hide that.
  checkExpired(rules.clock, fold(rules, state, events), deadline);
  return [rules.clock.extend(step, context.nowMs + graceMs)];
}

export function checkExpired<State>(
  clock: Deadlines<State> | undefined,
  after: State,
  { step, dueAtMs }: Deadline,
): void {
  if (dueDeadline(clock, after, step, dueAtMs)) throw new Error(`The deadline ${step} was neither removed nor moved`);
}
