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

/** Those who have joined a world, and what its organiser has changed about its players. */
export type Roster = ReadonlyMap<
  string,
  { readonly alias: string; readonly typed_name: string; readonly removed: boolean; readonly moved: boolean }
>;

export function removedIn(roster: Roster): string[] {
  return [...roster].flatMap(([playerId, { removed }]) => (removed ? playerId : []));
}
