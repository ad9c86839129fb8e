import { RefusalError } from "@orrery/protocol";

/** Each is rendered again at every move, so one player's many sockets must not multiply a socket's limit. */
const MAX_WATCHES_PER_PLAYER = 256;

export class WatchCounts {
  readonly #counts = new Map<string, number>();

  /** Returns the function that gives the watch back, once however often it is called. */
  take(playerId: string): () => void {
    const count = this.#counts.get(playerId) ?? 0;
    if (count >= MAX_WATCHES_PER_PLAYER) {
      throw new RefusalError("too_many_watches", `A player can watch at most ${MAX_WATCHES_PER_PLAYER} views.`);
    }
    this.#counts.set(playerId, count + 1);
    let isHeld = true;
    return () => {
      if (!isHeld) return;
      isHeld = false;
      const left = (this.#counts.get(playerId) ?? 0) - 1;
      if (left > 0) this.#counts.set(playerId, left);
      else this.#counts.delete(playerId);
    };
  }
}
