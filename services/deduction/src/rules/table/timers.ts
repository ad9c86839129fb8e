import { type Step, StepKind } from "@orrery/protocol/deduction/v1/play";
import type { Pace, Timers } from "@orrery/protocol/deduction/v1/table";

export const MIN_STEP_SECONDS = 10;
export const MAX_STEP_SECONDS = 24 * 60 * 60;

/** Added to the first step, in which everyone also reads their card. */
const CARD_SECONDS = 60;
/** Added to a night that follows a verdict with no twilight between. */
const VERDICT_SECONDS = 10;

const STANDARD: Timers = {
  nightActionsSeconds: 60,
  nightReactionsSeconds: 30,
  electionSeconds: 90,
  lynchSeconds: 240,
  secondRoundSeconds: 60,
  twilightSeconds: 30,
};

export const TIMER_FIELDS = Object.keys(STANDARD) as (keyof Timers)[];

function timersFrom(seconds: (field: keyof Timers) => number): Timers {
  const timers = { ...STANDARD };
  for (const field of TIMER_FIELDS) timers[field] = seconds(field);
  return timers;
}

export const PACES: Pace[] = [
  { name: "quick", timers: timersFrom((field) => STANDARD[field] / 2) },
  { name: "standard", timers: STANDARD },
  { name: "relaxed", timers: timersFrom((field) => STANDARD[field] * 2) },
  { name: "daily", timers: timersFrom(() => MAX_STEP_SECONDS) },
];

export function withStandardTimers(timers: Timers | undefined): Timers {
  return timersFrom((field) => timers?.[field] || STANDARD[field]);
}

export function withTimeToRead(seconds: number, step: Step, last: Step): number {
  const followsVerdict = step.kind === StepKind.NIGHT_ACTIONS && last.lynch > 0;
  const extra = step.number === 1 ? CARD_SECONDS : followsVerdict ? VERDICT_SECONDS : 0;
  return Math.min(seconds + extra, MAX_STEP_SECONDS);
}

export function secondsFor(timers: Timers, kind: StepKind): number {
  switch (kind) {
    case StepKind.NIGHT_ACTIONS:
      return timers.nightActionsSeconds;
    case StepKind.NIGHT_REACTIONS:
      return timers.nightReactionsSeconds;
    case StepKind.ELECTION:
      return timers.electionSeconds;
    case StepKind.LYNCH:
      return timers.lynchSeconds;
    case StepKind.TWILIGHT:
      return timers.twilightSeconds;
    default:
      return timers.secondRoundSeconds;
  }
}
