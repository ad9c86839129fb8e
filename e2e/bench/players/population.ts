import { setTimeout as sleep } from "node:timers/promises";
import { GAMES } from "../../crowd/games.ts";
import { Delays } from "./delays.ts";
import { Person, type Timing } from "./person.ts";

/** People who play match after match, an equal number of them in each game. */
export class Population {
  readonly timing: Timing = { moves: new Delays(), others: new Delays() };
  readonly all: Person[] = [];
  readonly #url: string;
  readonly #games: readonly string[];
  readonly #failure = Promise.withResolvers<never>();

  constructor(url: string, games: readonly string[]) {
    this.#url = url;
    this.#games = games;
    this.#failure.promise.catch(() => {});
  }

  /** Rejects if anybody cannot go on. */
  unlessFailed<Result>(work: Promise<Result>): Promise<Result> {
    return Promise.race([this.#failure.promise, work]);
  }

  /** The new tables arrive at random times within `spreadMs`. */
  async growTo(players: number, spreadMs: number): Promise<void> {
    const arrivals: Promise<void>[] = [];
    for (const game of this.#games) {
      const { seats } = GAMES[game];
      const present = this.all.filter((person) => person.game === game).length;
      for (let seated = present; seated < players / this.#games.length; seated += seats) {
        const table = Array.from(
          { length: seats },
          (_, at) => new Person(this.#url, `${game} ${seated + at}`, game, this.timing),
        );
        this.all.push(...table);
        arrivals.push(this.#arrive(table, table[0].random.fraction() * spreadMs));
      }
    }
    await this.unlessFailed(Promise.all(arrivals));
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
    const { play, playFlatOut = play } = GAMES[table[0].game];
    for (;;) {
      // A person pauses by themselves, where it can be timed.
      await playFlatOut(table, async () => {});
      await table[0].pause();
    }
  }
}
