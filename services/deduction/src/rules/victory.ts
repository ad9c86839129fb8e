import { closed, type Result } from "@orrery/match/rules";
import { Outcome } from "@orrery/protocol/deduction/v1/journal";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import { sectStands } from "./camps.ts";
import type { Draft } from "./draft.ts";
import { halfDay, idsOf, type Match } from "./match.ts";

export const WIN_COINS = 100;
/** Three days and three nights. */
const STALEMATE_HALF_DAYS = 6;

const WINNING_CAMP: Partial<Record<Outcome, Camp>> = {
  [Outcome.VILLAGE]: Camp.VILLAGE,
  [Outcome.WOLVES]: Camp.WOLVES,
  [Outcome.SECT]: Camp.SECT,
};

/** Here alone, the paralysed count as living. */
function outcomeOf(match: Match, halfDayIsOver: boolean): Outcome | undefined {
  const living = match.seats.filter((seat) => seat.alive);
  if (living.length === 0) return Outcome.NOBODY_LEFT;
  if (halfDayIsOver && halfDay(match.turn.step) - match.lastUpheaval >= STALEMATE_HALF_DAYS) return Outcome.STALEMATE;

  const half = living.length / 2;
  const wolves = living.filter((seat) => seat.camp === Camp.WOLVES).length;
  const sect = living.filter((seat) => seat.camp === Camp.SECT).length;
  const led = sectStands(match);
  if (led && (sect > half || (sect === half && wolves === 0))) return Outcome.SECT;
  if (wolves >= half) return Outcome.WOLVES;
  return wolves === 0 && !led ? Outcome.VILLAGE : undefined;
}

export function endIfDecided(draft: Draft, halfDayIsOver = true): boolean {
  const outcome = outcomeOf(draft.match, halfDayIsOver);
  if (!outcome) return false;
  end(draft, outcome);
  draft.emit(closed(resultOf(draft.match)));
  return true;
}

export function end(draft: Draft, outcome: Outcome): void {
  const ending = { outcome, winners: idsOf(draft.match.seats.filter((seat) => seat.camp === WINNING_CAMP[outcome])) };
  draft.announce({ $case: "ending", value: ending });
  draft.emit({ type: "MatchEnded", ending, coins: WIN_COINS });
}

export function resultOf(match: Match): Result {
  const winners = match.end?.ending?.winners ?? [];
  const seats = match.seats.map(({ id, dealt, camp, playerId, leftDead }) => ({
    won: winners.includes(id),
    drew: winners.length === 0,
    role: dealt,
    team: Object.values(Camp).indexOf(camp),
    creditedId: leftDead ? playerId : undefined,
  }));
  return { seats, ranked: true };
}
