import type { Clock, Context, Deadline } from "@orrery/rules";

/** Later than this, the players may not have been able to move. */
export const MAX_LATENESS_MS = 5000;

export function timersOf<State>(
  clock: { deadlines(state: State): readonly Deadline[] } | undefined,
  state: State,
): Record<string, number> | undefined {
  return clock && Object.fromEntries(clock.deadlines(state).map(({ step, dueAtMs }) => [step, Math.ceil(dueAtMs)]));
}

/** What a timer leads to: nothing if a move got there first, more time after an outage, or else its expiry. */
export function eventsWhenDue<State, Event, Content>(
  clock: Clock<State, Event, Content>,
  state: State,
  step: string,
  context: Context<Content>,
): readonly Event[] {
  const deadline = clock.deadlines(state).find((pending) => pending.step === step);
  if (!deadline || deadline.dueAtMs > context.nowMs) return [];
  if (deadline.graceMs && clock.extend && context.nowMs - deadline.dueAtMs > MAX_LATENESS_MS) {
    return [clock.extend(step, context.nowMs + deadline.graceMs)];
  }
  return clock.expire(state, step, context);
}
