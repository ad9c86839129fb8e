import { type Total, Verdict } from "@orrery/protocol/deduction/v1/journal";
import { StepKind } from "@orrery/protocol/deduction/v1/play";
import type { Draft } from "../draft.ts";
import type { Match } from "../match.ts";
import type { NextStep } from "../steps.ts";
import { announceTally, ballotsCast, firstRound, type Result, top, totalsOf } from "./count.ts";
import { nextLynch } from "./lynch.ts";

export function firstStepOfDay(match: Match): NextStep {
  return match.mayor === undefined ? { kind: StepKind.ELECTION } : nextLynch(match);
}

export function closeElection(draft: Draft): NextStep {
  const totals = totalsOf(ballotsCast(draft.match));
  const result = draft.match.turn.step.kind === StepKind.ELECTION ? firstRound(totals) : secondRound(draft, totals);
  announceTally(draft, totals, result);
  if (result.verdict === Verdict.SECOND_ROUND) return { kind: StepKind.ELECTION_ROUND_2, candidates: result.chosen };
  for (const seat of result.chosen) draft.emit({ type: "MayorElected", seat });
  return nextLynch(draft.match);
}

function secondRound(draft: Draft, totals: readonly Total[]): Result {
  const leaders = totals.length > 0 ? top(totals, 1) : draft.match.turn.step.candidates;
  if (leaders.length === 1) return { verdict: Verdict.CHOSEN, chosen: leaders };
  return { verdict: Verdict.CHOSEN_BY_LOT, chosen: [draft.lot("election").pick(leaders)] };
}
