import { setMaxListeners } from "node:events";
import { Bot } from "../crowd/bot.ts";
import type { Disturb } from "../neighbours/neighbour.ts";
import { NEIGHBOURS } from "../neighbours/neighbours.ts";

/** Each has an account of its own, and is prepared when it is first wanted. They bypass the lines, to keep their address. */
export class Neighbourhood {
  readonly #urls: readonly string[];
  readonly #bots: Bot[] = [];
  readonly #prepared = new Map<string, Disturb>();

  constructor(gatewayUrls: readonly string[]) {
    this.#urls = gatewayUrls;
  }

  get playerIds(): string[] {
    return this.#bots.flatMap(({ playerId }) => playerId || []);
  }

  /** Gives what quietens it. */
  async disturb(name: string): Promise<() => Promise<void>> {
    if (!this.#prepared.has(name)) {
      const bot = new Bot(this.#urls, name);
      this.#bots.push(bot);
      this.#prepared.set(name, await NEIGHBOURS[name].prepare(await bot.signUp()));
    }
    const quiet = new AbortController();
    setMaxListeners(0, quiet.signal);
    const noise = this.#prepared.get(name)(quiet.signal);
    return () => {
      quiet.abort();
      return noise;
    };
  }

  [Symbol.dispose](): void {
    for (const { client } of this.#bots) client.close();
  }
}
