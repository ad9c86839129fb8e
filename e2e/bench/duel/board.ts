/** What every system's duel has in common. */
export const CELLS = 64;

export interface Move {
  readonly turn: number;
  readonly cell: number;
}

export function isLegal(currentTurn: number, seat: number, { turn, cell }: Move): boolean {
  return turn === currentTurn && seat === turn % 2 && Number.isInteger(cell) && cell >= 0 && cell < CELLS;
}

/** One room, with a connection for each of its two seats. */
export interface Room {
  move(seat: number, move: Move): void;
}

/** `sees` hears each state that reaches a seat, the first one included. */
export type OpenRoom = (
  url: string,
  sees: (seat: number, turn: number, cells: ArrayLike<number>) => void,
) => Promise<Room>;
