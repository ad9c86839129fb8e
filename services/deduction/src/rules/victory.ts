import { Outcome } from "@orrery/protocol/deduction/v1/journal";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import { achievements } from "./achievements.ts";
import { sectStands } from "./camps.ts";
import type { Draft } from "./draft.ts";
import { halfDay, idsOf, isPlayedOutByPerson, type Match } from "./match.ts";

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
  if (outcome) end(draft, outcome);
  return outcome !== undefined;
}

export function end(draft: Draft, outcome: Outcome): void {
  const { matchId, roomId } = draft.match.setup;
  const winners = draft.match.seats.filter((seat) => seat.camp === WINNING_CAMP[outcome]);
  const ending = { outcome, winners: idsOf(winners) };
  draft.announce({ $case: "ending", value: ending });
  draft.emit({ type: "MatchEnded", ending, coins: WIN_COINS });
  const winnerIds = winners.filter(isPlayedOutByPerson).map(({ playerId }) => playerId);
  const people = draft.match.seats.filter(isPlayedOutByPerson);
  const seats = people.map(({ playerId, dealt }) => ({ playerId, role: dealt, drew: winners.length === 0 }));
  // The lobby allows for bots: only it knows who left, and who was sent away.
  const ranked = outcome !== Outcome.ABORTED;
  draft.emit({ type: "RoomMatchEnded", roomId, matchId, winnerIds, report: { seats, ranked } });
  for (const playerId of winnerIds) {
    draft.emit({
      type: "RewardEarned",
      playerId,
      cause: `deduction:match:${matchId}`,
      coins: WIN_COINS,
      kind: RewardKind.EARN,
      reason: "deduction.win",
      capped: true,
    });
  }
  for (const bonus of people.flatMap((seat) => achievements(draft.match, seat, winners))) draft.emit(bonus);
}
