import { profile, storedUntilSignOut } from "#kit";

/** What a device keeps of one player's match. It never reaches the server. */
export interface Memory {
  readonly isWelcomed: boolean;
  /** How many entries of the journal have been shown as news. */
  readonly read: number;
  readonly notes: readonly { readonly atMs: number; readonly text: string }[];
}

const MAX_MATCHES = 20;
const BLANK: Memory = { isWelcomed: false, read: 0, notes: [] };

const memories = storedUntilSignOut<Record<string, Memory>>("deduction.matches", {});
const keyOf = (matchId: string): string => `${profile.value?.playerId}/${matchId}`;

export function recall(matchId: string): Memory {
  return { ...BLANK, ...memories.value[keyOf(matchId)] };
}

export function remember(matchId: string, change: Partial<Memory>): void {
  const others = Object.entries(memories.value).filter(([key]) => key !== keyOf(matchId));
  memories.value = Object.fromEntries([
    ...others.slice(1 - MAX_MATCHES),
    [keyOf(matchId), { ...recall(matchId), ...change }],
  ]);
}
