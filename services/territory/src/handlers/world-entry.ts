import type { BankRef } from "@orrery/protocol/territory/v1/events";

/** A world as it is now, with none of its content loaded. */
export interface WorldEntry {
  readonly worldId: string;
  readonly titleHash: string;
  readonly chartHash: string;
  readonly planHash: string;
  readonly bank: BankRef;
  readonly cellCount: number;
  readonly builtIn: boolean;
  readonly preview: boolean;
  /** Unset for the built-in and imported worlds. */
  readonly organiserId?: string;
  readonly namesHidden?: boolean;
}

/** What an organiser has changed about a world's players. */
export type Roster = ReadonlyMap<string, { readonly alias: string; readonly removed: boolean }>;

export function removedIn(roster: Roster): string[] {
  return [...roster].flatMap(([playerId, { removed }]) => (removed ? playerId : []));
}
