import { Motion, StepKind } from "@orrery/protocol/deduction/v1/play";
import type { Timers } from "@orrery/protocol/deduction/v1/table";
import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import { byName } from "./enums.ts";

const TIMERS = {
  NIGHT_ACTIONS: "nightActionsSeconds",
  NIGHT_REACTIONS: "nightReactionsSeconds",
  ELECTION: "electionSeconds",
  ELECTION_ROUND_2: "secondRoundSeconds",
  LYNCH: "lynchSeconds",
  LYNCH_ROUND_2: "secondRoundSeconds",
  TWILIGHT: "twilightSeconds",
} as const;

export function isNight(kind: StepKind): boolean {
  return kind === StepKind.NIGHT_ACTIONS || kind === StepKind.NIGHT_REACTIONS;
}

export function isElection(kind: StepKind): boolean {
  return kind === StepKind.ELECTION || kind === StepKind.ELECTION_ROUND_2;
}

export function timerOf(kind: StepKind): keyof Timers {
  return byName(StepKind, TIMERS, kind) ?? "lynchSeconds";
}

export function motionInForce({ motions, step }: MatchView): Motion | undefined {
  return step && !isNight(step.kind) ? motions.find(({ day }) => day === step.day)?.motion : undefined;
}

/** Before any extension. */
export function stepLengthMs(view: MatchView): number {
  const kind = view.step?.kind ?? StepKind.UNSPECIFIED;
  const isHalved = kind === StepKind.LYNCH && motionInForce(view) === Motion.URGENCE;
  return (view.table?.timers?.[timerOf(kind)] ?? 0) * (isHalved ? 500 : 1000);
}
