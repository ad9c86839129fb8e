import { atMost } from "@orrery/process";
import { RefusalError } from "@orrery/runtime";
import { LRUCache } from "lru-cache";

const MAX_PLAYERS_COUNTED = 100_000;

/** How often a player may do something in a minute. It holds where their calls all reach one replica. */
export class MinuteLimit {
  readonly #counts = new LRUCache<string, number>({ ...atMost(MAX_PLAYERS_COUNTED), ttl: 60_000, noUpdateTTL: true });
  readonly #most: number;
  readonly #message: string;

  constructor(most: number, message: string) {
    this.#most = most;
    this.#message = message;
  }

  /** Call it beforehand, or many tries at once would all get through. */
  take(playerId: string): void {
    const count = this.#counts.get(playerId) ?? 0;
    if (count >= this.#most) throw new RefusalError("rate_limited", this.#message);
    this.#counts.set(playerId, count + 1);
  }

  giveBack(playerId: string): void {
    this.#counts.set(playerId, (this.#counts.get(playerId) ?? 1) - 1);
  }
}
