interface Watched {
  readonly scope: string;
  watches: number;
  changes: number;
}

/**
 * Who is watching which chat on this replica. When a player's ties change, all of theirs are shown again. Choosing by
 * where the other has written would let a block tell who is behind a signed line, or who writes in a secret channel.
 */
export class Readers {
  readonly #byScope = new Map<string, Watched>();
  readonly #byPlayer = new Map<string, Watched[]>();

  get playerIds(): string[] {
    return [...this.#byPlayer.keys()];
  }

  /** Returns what ends the watch. */
  watch(scope: string, playerId: string): () => void {
    const watched = this.#byScope.get(scope) ?? { scope, watches: 0, changes: 0 };
    watched.watches++;
    this.#byScope.set(scope, watched);
    this.#byPlayer.set(playerId, [...(this.#byPlayer.get(playerId) ?? []), watched]);
    return () => {
      if (--watched.watches === 0) this.#byScope.delete(scope);
      const own = this.#byPlayer.get(playerId) as Watched[];
      own.splice(own.indexOf(watched), 1);
      if (own.length === 0) this.#byPlayer.delete(playerId);
    };
  }

  /** A part of the chat's version. It only grows while anyone watches. */
  changesIn(scope: string): number {
    return this.#byScope.get(scope)?.changes ?? 0;
  }

  /** Gives the scopes to show again. */
  noteChange(playerId: string): string[] {
    const own = [...new Set(this.#byPlayer.get(playerId))];
    for (const watched of own) watched.changes++;
    return own.map(({ scope }) => scope);
  }
}
