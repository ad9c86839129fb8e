import { setMaxListeners } from "node:events";
import type { Bot } from "./bot.ts";
import type { Gate } from "./gate.ts";
import { sitting } from "./sitting.ts";

/** Some bots that play match after match, and can go back to the one that they were in at an earlier moment. */
export class Table {
  played = 0;
  readonly #bots: readonly Bot[];
  readonly #gate: Gate;
  #abort = new AbortController();
  /** The bots' records as the present match began. */
  #start;
  #earlier: Map<Bot, object[]> | undefined;

  constructor(bots: readonly Bot[], gate: Gate) {
    this.#bots = bots;
    this.#gate = gate;
  }

  /** `arrange` prepares a new match, and gives what plays it. That is called again if the match is resumed. */
  async keepPlaying(arrange: () => () => Promise<void>, isFinishing: () => boolean): Promise<void> {
    do {
      if (!this.#earlier) this.#start = { play: arrange(), played: this.played, records: this.#bots.map(recordOf) };
      this.#abort = new AbortController();
      const { signal } = this.#abort;
      setMaxListeners(0, signal);
      const context = { signal, gate: this.#gate, earlier: this.#earlier };
      this.#earlier = undefined;
      const aborted = new Promise((resolve) => signal.addEventListener("abort", resolve));
      await Promise.race([sitting.run(context, this.#start.play), aborted]);
      if (signal.aborted) await this.#gate.pass(async () => {});
      else this.played++;
    } while (this.#earlier || !isFinishing());
  }

  /** Gives what takes the table back to this moment. The gate must be held for both. */
  mark() {
    const start = this.#start;
    const counts = this.#bots.map(({ confirmed }) => confirmed.length);
    return () => {
      this.#abort.abort();
      [this.#start, this.played, this.#earlier] = [start, start.played, new Map()];
      for (const [at, bot] of this.#bots.entries()) {
        const { commands, promised, feats } = start.records[at];
        bot.confirmed.length = counts[at];
        // The resumed match makes its promises again.
        [bot.promised, bot.feats] = [new Map(promised), new Set(feats)];
        this.#earlier.set(bot, bot.confirmed.slice(commands));
      }
    };
  }
}

function recordOf({ confirmed, promised, feats }: Bot) {
  return { commands: confirmed.length, promised: new Map(promised), feats: new Set(feats) };
}
