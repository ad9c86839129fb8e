import { type Refused, refuse } from "./decider.ts";

interface Seat {
  readonly playerId: string;
  readonly bot: boolean;
}

export const SHARED_SEAT = refuse("invalid_seats", "Each seat needs a player of its own.");

/** Why a match cannot start with these seats, if it cannot. */
export function seatsProblem(
  seats: readonly Seat[],
  { min, max }: { readonly min: number; readonly max: number },
): Refused | undefined {
  if (seats.length < min || seats.length > max) {
    return refuse("invalid_seats", `A match has from ${min} to ${max} seats, not ${seats.length}.`);
  }
  const ids = new Set(seats.map(({ playerId }) => playerId));
  return ids.size < seats.length || ids.has("") ? SHARED_SEAT : undefined;
}

/** The ids of those who are not bots. */
export function peopleIn(seats: readonly Seat[]): string[] {
  return seats.flatMap(({ playerId, bot }) => (bot ? [] : [playerId]));
}
