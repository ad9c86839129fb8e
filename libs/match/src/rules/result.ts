import { type MatchClosed, SeatResult } from "@orrery/protocol/platform/v1/match";
import type { RoomMatchEnded } from "@orrery/protocol/platform/v1/rooms";

export interface Result {
  /** One for each seat. A seat that neither `won` nor `drew` has lost. */
  readonly seats: readonly Partial<SeatResult>[];
  /** Whether it may count on the leaderboard. By default it does, unless all won or all lost together. */
  readonly ranked?: boolean;
}

export type Closed = { readonly type: "MatchClosed" } & MatchClosed;

/** With no winner, everybody draws. */
export function wonBy(winners: readonly number[], seats: number): Result {
  return {
    seats: Array.from({ length: seats }, (_, seat) => ({ won: winners.includes(seat), drew: !winners.length })),
  };
}

/** The event that ends a match. The lifecycle follows it with the room's report and the rewards. */
export function closed({ seats, ranked }: Result): Closed {
  const isShared = seats.every(({ won }) => won) || seats.every(({ won, drew }) => !won && !drew);
  return {
    type: "MatchClosed",
    winners: [],
    aborted: false,
    seats: seats.map((seat) => SeatResult.fromPartial(seat)),
    ranked: ranked ?? !isShared,
  };
}

/** Tells the lobby each person's result, for their history, rating and wins, and reopens the room. */
export function reported(
  { roomId, matchId }: Pick<RoomMatchEnded, "roomId" | "matchId">,
  people: readonly (Partial<SeatResult> & { readonly playerId: string })[],
  ranked: boolean,
): { readonly type: "RoomMatchEnded" } & RoomMatchEnded {
  const winnerIds = people.filter(({ won }) => won).map(({ playerId }) => playerId);
  const seats = people.map(({ playerId, drew = false, score, role, team, gaveUp }) => {
    return { playerId, drew, score, role, team, gaveUp };
  });
  return { type: "RoomMatchEnded", roomId, matchId, winnerIds, report: { seats, ranked } };
}
