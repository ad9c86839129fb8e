import { type Match, type Seat, type Setup, seatAt, type Turn } from "./match.ts";

export function withSeat(match: Match, id: number, changes: Partial<Seat>): Match {
  return { ...match, seats: match.seats.with(id, { ...seatAt(match, id), ...changes }) };
}

export function withTurn(match: Match, changes: Partial<Turn>): Match {
  return { ...match, turn: { ...match.turn, ...changes } };
}

export function withSetup(match: Match, changes: Partial<Setup>): Match {
  return { ...match, setup: { ...match.setup, ...changes } };
}
