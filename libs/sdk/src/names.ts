import type { PlayerName } from "@orrery/protocol/identity/v1/identity";

const MAX_IDS_PER_CALL = 200;
/** Short enough for a new name or avatar to show during a match. */
const KEEP_MS = 30_000;

interface Lookup {
  readonly playerIds: string[];
  readonly names: Promise<readonly PlayerName[]>;
}

/** Turns the ids in views into names. Ids asked for together cost one call. */
export class Names {
  readonly #fetch: (playerIds: string[]) => Promise<readonly PlayerName[]>;
  #lookups = new Map<string, Lookup>();
  #keptSinceMs = Date.now();
  #gathering: Lookup | undefined;

  constructor(fetch: (playerIds: string[]) => Promise<readonly PlayerName[]>) {
    this.#fetch = fetch;
  }

  /** Undefined for an id that belongs to no player, such as a bot's. */
  async get(playerId: string): Promise<PlayerName | undefined> {
    if (Date.now() - this.#keptSinceMs > KEEP_MS) this.forget();
    const lookup = this.#lookups.get(playerId) ?? this.#gather(playerId);
    try {
      return (await lookup.names).find((name) => name.playerId === playerId);
    } catch (error) {
      this.#lookups.delete(playerId);
      throw error;
    }
  }

  forget(): void {
    this.#lookups = new Map();
    this.#keptSinceMs = Date.now();
  }

  #gather(playerId: string): Lookup {
    if (!this.#gathering || this.#gathering.playerIds.length === MAX_IDS_PER_CALL) {
      const playerIds: string[] = [];
      const names = Promise.resolve().then(() => {
        this.#gathering = undefined;
        return this.#fetch(playerIds);
      });
      this.#gathering = { playerIds, names };
    }
    this.#gathering.playerIds.push(playerId);
    this.#lookups.set(playerId, this.#gathering);
    return this.#gathering;
  }
}
