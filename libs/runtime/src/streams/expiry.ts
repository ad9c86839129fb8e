import { isRefusal } from "@orrery/protocol";
import { FaultOutcome } from "@orrery/protocol/platform/v1/admin";
import type { Context, Deadline, Decider, Decision } from "@orrery/rules";
import { checkExpired, deadlineOf, dueDeadline, eventsWhenDue } from "./deadlines.ts";

/** One decision on a stream: a command's, or a deadline's. */
export interface Step<State, Event, Content, Rules, Response> {
  /** The deadline's, or empty. */
  readonly name: string;
  /** The earliest time that the rules may be told. */
  notBeforeMs?(rules: Rules, state: State): number;
  decide(rules: Rules, state: State, context: Context<Content>): Decision<Event>;
  respond(state: State, events: readonly Event[], rules: Rules): Response;
}

/** What the rules threw, as against a failure of the database. */
export class RuleError extends Error {}

/** A bot that draws an illegal move may draw a legal one next. */
const ATTEMPTS = 3;

/** Runs a deadline's rule, and ends a match whose rule keeps failing. Resolves with the fault, if there was one. */
export async function expire<State, Event, Content, Rules extends Decider<State, never, Event, Content>>(
  timer: Deadline,
  run: (step: Step<State, Event, Content, Rules, void>) => Promise<void>,
): Promise<{ error: unknown; outcome: FaultOutcome } | undefined> {
  type EventsOf = (rules: Rules, state: State, due: Deadline, context: Context<Content>) => readonly Event[];
  const name = timer.step;
  // After the clock was set back, a timer fires once its wait is over. Rules still never see one expire early.
  const notBeforeMs = (rules: Rules, state: State): number =>
    deadlineOf(rules.clock, state, timer) ? timer.dueAtMs : 0;

  async function failureOf(eventsOf: EventsOf): Promise<RuleError | undefined> {
    let respond = (_after: State): void => {};
    function decide(rules: Rules, state: State, context: Context<Content>): Decision<Event> {
      const due = dueDeadline(rules.clock, state, name, context.nowMs);
      respond = (after) => due && checkExpired(rules.clock, after, due);
      return { accepted: true, events: due ? eventsOf(rules, state, due, context) : [] };
    }
    try {
      await run({ name, notBeforeMs, decide, respond: (after) => respond(after) });
      return undefined;
    } catch (error) {
      if (error instanceof RuleError && !isRefusal(error.cause, "unavailable")) return error;
      throw error instanceof RuleError ? error.cause : error;
    }
  }

  let first: RuleError | undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const failure = await failureOf(eventsWhenDue);
    if (!failure) return first && { error: first.cause, outcome: FaultOutcome.PLAYED_ON };
    first ??= failure;
  }
  const isStuck = await failureOf((rules, state, _, context) => rules.clock?.abort?.(state, name, context) ?? []);
  return { error: first?.cause, outcome: isStuck ? FaultOutcome.STUCK : FaultOutcome.ABORTED };
}
