import type { PlayerName } from "@orrery/protocol/identity/v1/identity";
import { botName, tellApart } from "../labels.ts";
import type { Names } from "../names.ts";

export interface Player {
  readonly playerId: string;
  /** As the player typed it, so show it as text. Namesakes are numbered, and it is "…" until it arrives. */
  readonly displayName: string;
  /** A shop item's id, or empty. */
  readonly avatar: string;
  readonly bot: boolean;
}

const UNKNOWN = "…";

export class Roster {
  readonly #names: Names;
  readonly #known = new Map<string, PlayerName>();

  constructor(names: Names) {
    this.#names = names;
  }

  /** Whether any name has changed. One that cannot be had stays as it was, and is asked for with the next view. */
  async load(playerIds: readonly string[]): Promise<boolean> {
    const asked = playerIds.filter((id) => !botName(id)).map((id) => this.#names.get(id).catch(() => undefined));
    let hasChanged = false;
    for (const name of await Promise.all(asked)) {
      if (!name) continue;
      const last = this.#known.get(name.playerId);
      hasChanged ||= last?.displayName !== name.displayName || last.avatar !== name.avatar;
      this.#known.set(name.playerId, name);
    }
    return hasChanged;
  }

  players(playerIds: readonly string[]): Player[] {
    const names = playerIds.map((id) => botName(id) ?? this.#known.get(id)?.displayName ?? UNKNOWN);
    const labels = tellApart(names);
    return playerIds.map((playerId, at) => ({
      playerId,
      displayName: names[at] === UNKNOWN ? UNKNOWN : (labels[at] as string),
      avatar: this.#known.get(playerId)?.avatar ?? "",
      bot: botName(playerId) !== undefined,
    }));
  }
}
