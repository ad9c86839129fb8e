import { setTimeout as sleep } from "node:timers/promises";
import { GAMES } from "../../crowd/games.ts";
import { Delays } from "./delays.ts";
import { Person, type Timing } from "./person.ts";

/** People who play one game, match after match. */
export class Population {
  readonly timing: Timing = { moves: new Delays(), others: new Delays() };
  readonly all: Person[] = [];
  readonly #url: string;
  readonly #game: string;
  readonly #failure = Promise.withResolvers<never>();
  /** Rejects if anybody cannot go on. */
  readonly failure = this.#failure.promise;

  constructor(url: string, game: string) {
    this.#url = url;
    this.#game = game;
    this.failure.catch(() => {});
  }

  /** The new tables arrive at random times within `spreadMs`. */
  async growTo(players: number, spreadMs: number): Promise<void> {
    const arrivals: Promise<void>[] = [];
    const game = this.#game;
    while (this.all.length < players) {
      const seat = (_, at: number) => new Person(this.#url, `${game} ${this.all.length + at}`, game, this.timing);
      const table = Array.from({ length: GAMES[game].seats }, seat);
      this.all.push(...table);
      arrivals.push(this.#arrive(table, table[0].random.fraction() * spreadMs));
    }
    await Promise.all(arrivals);
  }

  [Symbol.dispose](): void {
    for (const person of this.all) person[Symbol.dispose]();
  }

  async #arrive(table: Person[], afterMs: number): Promise<void> {
    await sleep(afterMs);
    await Promise.all(table.map((person) => person.signUp()));
    this.#keepPlaying(table).catch(this.#failure.reject);
  }

  async #keepPlaying(table: Person[]): Promise<never> {
    const { play, playFlatOut = play } = GAMES[this.#game];
    for (;;) {
      // A person pauses by themselves, where it can be timed.
      await playFlatOut(table, async () => {});
      await table[0].pause();
    }
  }
}
