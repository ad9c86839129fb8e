export const SEATS = 4;

/** What every side shows a seat. */
export interface Shown {
  readonly turn: number;
  readonly waiting: readonly number[];
  readonly over: boolean;
  readonly view: object;
}

/** One room, with a connection for each seat. */
export interface Room {
  /** Begins a match, once the last is over. */
  start(): Promise<void>;
  move(seat: number, turn: number, move: object): void;
}

export type OpenRoom = (url: string, sees: (seat: number, shown: Shown) => void) => Promise<Room>;

export interface Players {
  choose(seat: number, shown: Shown): object;
  /** A move counts when its seat is shown that it has been made. */
  onMoveSeen(delayMs: number): void;
  /** Is given each seat's last view, and says whether to play again. */
  onOver(shown: readonly Shown[]): boolean;
}

/** Plays every seat of one room, each as soon as it may. */
export class Table {
  readonly ready: Promise<void>;
  readonly #players: Players;
  #room: Room;
  #shown: Shown[] = [];
  #moves: { turn: number; atMs: number; isSeen: boolean }[] = [];

  constructor(openRoom: OpenRoom, url: string, players: Players) {
    this.#players = players;
    this.ready = openRoom(url, (seat, shown) => this.#see(seat, shown)).then((room) => {
      this.#room = room;
    });
  }

  start(): Promise<void> {
    [this.#shown, this.#moves] = [[], []];
    return this.#room.start();
  }

  #see(seat: number, shown: Shown): void {
    // The end of a match may be shown again, even once the next has been asked for.
    if (shown.over && (this.#shown[seat]?.over ?? true)) return;
    this.#shown[seat] = shown;
    const made = this.#moves[seat];
    if (made && !made.isSeen && (shown.over || shown.turn > made.turn || !shown.waiting.includes(seat))) {
      made.isSeen = true;
      this.#players.onMoveSeen(performance.now() - made.atMs);
    }
    // Nobody moves before all have arrived.
    if (this.#shown.filter(Boolean).length < SEATS) return;
    if (!this.#shown.every(({ over }) => over)) for (let each = 0; each < SEATS; each++) this.#moveIfAsked(each);
    else if (this.#players.onOver(this.#shown)) void this.start();
  }

  #moveIfAsked(seat: number): void {
    const shown = this.#shown[seat];
    if (shown.over || !shown.waiting.includes(seat) || this.#moves[seat]?.turn === shown.turn) return;
    this.#moves[seat] = { turn: shown.turn, atMs: performance.now(), isSeen: false };
    this.#room.move(seat, shown.turn, this.#players.choose(seat, shown));
  }
}
