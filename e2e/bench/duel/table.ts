import { CELLS, type OpenRoom, type Room } from "./board.ts";

/** Odd, so that the moves visit every cell. */
const STRIDE = 7;
const cellOf = (turn: number): number => (turn * STRIDE) % CELLS;

/** Plays both seats of one room. A move counts when the rival has seen it. */
export class Table {
  /** Moves seen so far. */
  turn = 0;
  /** Resolves when both seats have the empty board. */
  readonly ready: Promise<void>;
  #room: Room | undefined;
  #isWaiting = false;

  constructor(openRoom: OpenRoom, url: string, onSeen: (table: Table) => void) {
    const seated = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    const opening = openRoom(url, (seat, turn, cells) => {
      if (turn === 0) seated[seat].resolve();
      if (turn !== this.turn + 1 || seat !== turn % 2) return;
      if (cells.length !== CELLS || cells[cellOf(this.turn)] !== turn)
        throw new Error(`Turn ${turn} shows a wrong board.`);
      this.turn = turn;
      this.#isWaiting = false;
      onSeen(this);
    });
    this.ready = Promise.all([opening, ...seated.map(({ promise }) => promise)]).then(([room]) => {
      this.#room = room;
    });
  }

  get isWaiting(): boolean {
    return this.#isWaiting;
  }

  move(): void {
    this.#isWaiting = true;
    this.#room?.move(this.turn % 2, { turn: this.turn, cell: cellOf(this.turn) });
  }
}
