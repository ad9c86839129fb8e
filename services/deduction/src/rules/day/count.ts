import { type Ballot, type Tally, type Total, Verdict } from "@orrery/protocol/deduction/v1/journal";
import type { Draft } from "../draft.ts";
import { ranked } from "../lists.ts";
import { everyone, type Match, seatAt } from "../match.ts";
import { powerRule } from "../offers.ts";
import { targetOf } from "../powers/kit.ts";

export type Result = Pick<Tally, "verdict" | "chosen">;

export const NO_BALLOTS: Result = { verdict: Verdict.NO_BALLOTS, chosen: [] };

export function ballotsCast(match: Match): Ballot[] {
  const ballots: Ballot[] = [];
  for (const id of everyone(match)) {
    for (const action of match.turn.choices[id]?.actions ?? []) {
      const anonymous = powerRule(match, seatAt(match, id), action.power).ballot === "anonymous";
      ballots.push({ voter: anonymous ? undefined : id, target: targetOf(action) });
    }
  }
  return ballots;
}

export function totalsOf(ballots: readonly Ballot[]): Total[] {
  return ranked(ballots.map(({ target }) => target)).map(([seat, count]) => ({ seat, ballots: count }));
}

/** Those with at least as many ballots as the one in this place, from 1. */
export function top(totals: readonly Total[], places: number): number[] {
  const bar = totals[places - 1]?.ballots ?? 0;
  return totals.filter(({ ballots }) => ballots >= bar).map(({ seat }) => seat);
}

export function runOff(totals: readonly Total[]): Result {
  return { verdict: Verdict.SECOND_ROUND, chosen: top(totals, 2).sort((one, other) => one - other) };
}

export function firstRound(totals: readonly Total[]): Result {
  const [leader] = totals;
  if (!leader) return NO_BALLOTS;
  const cast = totals.reduce((sum, { ballots }) => sum + ballots, 0);
  return leader.ballots * 2 > cast ? { verdict: Verdict.CHOSEN, chosen: [leader.seat] } : runOff(totals);
}

export function announceTally(draft: Draft, totals: Total[], { verdict, chosen }: Result): void {
  draft.announce({ $case: "tally", value: { totals, verdict, chosen, lynch: draft.match.turn.step.lynch } });
}
