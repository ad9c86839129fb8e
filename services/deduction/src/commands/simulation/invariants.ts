import { Chat } from "@orrery/protocol/deduction/v1/play";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import { sectStands } from "../../rules/camps.ts";
import { clock } from "../../rules/clock.ts";
import type { Match, MatchEvent } from "../../rules/index.ts";
import { hasStarted, type Seat, seatAt, seemsAlive } from "../../rules/match.ts";
import { powersOf } from "../../rules/offers.ts";
import { ruleOf } from "../../rules/roles/index.ts";

type Invariant = (before: Match, after: Match, events: readonly MatchEvent[]) => boolean;

function everySeat(holds: (was: Seat, is: Seat, after: Match) => boolean): Invariant {
  return (before, after) =>
    before.seats === after.seats || after.seats.every((seat) => holds(seatAt(before, seat.id), seat, after));
}

function livingIn(match: Match, camp?: Camp): number {
  return match.seats.filter((seat) => seat.alive && (camp ?? seat.camp) === seat.camp).length;
}

const INVARIANTS: Record<string, Invariant> = {
  "the dead stay dead, with the card that they died with": everySeat(
    (was, is) => was.alive || (!is.alive && is.role === was.role && is.camp === was.camp),
  ),
  "no lover outlives the other": everySeat((_, is, after) =>
    is.lovers.every((id) => seatAt(after, id).alive === is.alive),
  ),
  "a wolf stays a wolf": everySeat((was, is) => was.camp !== Camp.WOLVES || is.camp === Camp.WOLVES),
  "the blessed are neither converted nor corrupted": everySeat(
    (was, is) => !was.blessed || is.camp === was.camp || is.camp === Camp.VILLAGE,
  ),
  "the Sect's leader stays in it": everySeat((_, is) => !ruleOf(is.role).leadsSect || is.camp === Camp.SECT),
  "nobody lives in a Sect without a leader": everySeat(
    (_, is, after) => !is.alive || is.camp !== Camp.SECT || sectStands(after),
  ),
  "no power is used beyond its limit": everySeat(
    (was, is, after) =>
      was.uses === is.uses || powersOf(after, is).every((rule) => (rule.usesLeft?.(after, is) ?? 0) >= 0),
  ),
  "only those who seem alive act or speak, but for the dead among themselves": (before, _, events) =>
    events.every((event) => {
      if (event.type !== "ChoiceMade" && event.type !== "LineSaid") return true;
      const seat = seatAt(before, event.seat);
      return event.type === "LineSaid" && event.chat === Chat.DEAD ? !seat.alive : seemsAlive(seat);
    }),
  "the wounded use no power": (before, _, events) =>
    events.every((event) => event.type !== "PowerUsed" || !seatAt(before, event.seat).wounded),
  "the Mayor seems alive": (_, after) => after.mayor === undefined || seemsAlive(seatAt(after, after.mayor)),
  "no motion is carried twice": (_, { motions }) =>
    motions.every((one) => motions.find(({ motion }) => motion === one.motion) === one),
  "a match has a deadline until it ends": (_, after) => clock.deadlines(after).length > 0 === (after.end === undefined),
  "play goes on only while the wolves are below half and the Village has an enemy": (before, after) => {
    if (after.end || before.seats === after.seats) return true;
    const wolves = livingIn(after, Camp.WOLVES);
    return wolves * 2 < livingIn(after) && (wolves > 0 || sectStands(after));
  },
  "the winners are one whole camp": (_, after) => {
    const winners = after.end?.ending?.winners ?? [];
    const [first] = winners;
    return (
      first === undefined ||
      after.seats.every(({ id, camp }) => winners.includes(id) === (camp === seatAt(after, first).camp))
    );
  },
};

const CHECKS = Object.entries(INVARIANTS);

export function brokenInvariant(before: Match, events: readonly MatchEvent[], after: Match): string | undefined {
  if (!hasStarted(before)) return undefined;
  return CHECKS.find(([, holds]) => !holds(before, after, events))?.[0];
}
