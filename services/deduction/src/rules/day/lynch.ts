import { type Ballot, Cause, type Total, Verdict } from "@orrery/protocol/deduction/v1/journal";
import { StepKind } from "@orrery/protocol/deduction/v1/play";
import { isEntitled, seemsEntitled } from "../camps.ts";
import { dissolveLeaderlessSect, kill, obituary } from "../deaths.ts";
import type { Draft } from "../draft.ts";
import { type Match, type Seat, seatAt } from "../match.ts";
import { mightAnyoneActIn } from "../skips.ts";
import type { NextStep } from "../steps.ts";
import { endIfDecided } from "../victory.ts";
import { announceTally, ballotsCast, firstRound, NO_BALLOTS, type Result, runOff, top, totalsOf } from "./count.ts";
import { procedureOf } from "./motions.ts";

export function nextLynch(match: Match): NextStep {
  const last = match.closed.findLast(({ step }) => step.lynch > 0);
  return { kind: StepKind.LYNCH, lynch: (last?.step.lynch ?? 0) + 1 };
}

export function closeLynch(draft: Draft): NextStep | undefined {
  const { match } = draft;
  const { lynch, candidates, plea, day } = match.turn.step;
  if (plea) return { kind: StepKind.LYNCH_ROUND_2, lynch, candidates };

  const procedure = procedureOf(match);
  const ballots = ballotsCast(match);
  const penalties = procedure.punishesAbstention ? abstainers(match, ballots, seemsEntitled) : [];
  const totals = totalsOf([...ballots, ...penalties.map(({ id }) => ({ target: id }))]);
  const result = judge(match, ballots, totals);
  announceTally(draft, totals, result);
  if (result.verdict === Verdict.SECOND_ROUND) {
    return { kind: StepKind.LYNCH_ROUND_2, lynch, candidates: result.chosen, plea: procedure.plea };
  }

  for (const seat of result.chosen) hang(draft, seat);
  const heldToday = match.closed.filter(({ step }) => step.day === day && step.kind === StepKind.LYNCH).length;
  const wasLast = heldToday >= procedure.lynches;
  if (endIfDecided(draft, wasLast)) return undefined;
  if (!wasLast) return nextLynch(match);
  return { kind: mightAnyoneActIn(draft.match, StepKind.TWILIGHT) ? StepKind.TWILIGHT : StepKind.NIGHT_ACTIONS };
}

function abstainers(match: Match, ballots: readonly Ballot[], expected: (seat: Seat) => boolean): Seat[] {
  return match.seats.filter((seat) => expected(seat) && !ballots.some(({ voter }) => voter === seat.id));
}

function judge(match: Match, ballots: readonly Ballot[], totals: readonly Total[]): Result {
  const { quorumPercent, singleRound, plea } = procedureOf(match);
  if (quorumPercent > 0) {
    const entitled = match.seats.filter(isEntitled).length;
    const voters = entitled - abstainers(match, ballots, isEntitled).length;
    if (voters * 100 < entitled * quorumPercent) return { verdict: Verdict.NO_QUORUM, chosen: [] };
  }
  if (totals.length === 0) return NO_BALLOTS;
  if (match.turn.step.kind === StepKind.LYNCH && !singleRound) return plea ? runOff(totals) : firstRound(totals);

  const leaders = top(totals, 1);
  if (leaders.length === 1) return { verdict: Verdict.CHOSEN, chosen: leaders };
  const casting = ballots.find(
    ({ voter, target }) => voter !== undefined && voter === match.mayor && leaders.includes(target),
  );
  return casting
    ? { verdict: Verdict.CHOSEN_BY_MAYOR, chosen: [casting.target] }
    : { verdict: Verdict.TIED, chosen: [] };
}

function hang(draft: Draft, condemned: number): void {
  for (const [seat, causes] of kill(draft, new Map([[condemned, [Cause.LYNCH]]]))) {
    if (seatAt(draft.match, seat).paralysed) continue;
    draft.announce({ $case: "death", value: obituary(draft.match, seat, causes) });
  }
  dissolveLeaderlessSect(draft);
}
