import type { Action } from "@orrery/protocol/deduction/v1/play";
import { profile, storedUntilSignOut } from "#kit";

/** What a device keeps of one player's match. It never reaches the server. */
export interface Memory {
  readonly isWelcomed: boolean;
  /** How many entries of the journal have been shown as news. */
  readonly read: number;
  /** How many changes of camp the player has said that they know of. */
  readonly sworn: number;
  readonly notes: readonly { readonly atMs: number; readonly text: string }[];
  /** The last ballot that was picked by day. Every role keeps it, and one without a vote has it nowhere else. */
  readonly picked?: { readonly step: number; readonly ballot: Action | undefined };
}

const MAX_MATCHES = 20;
const MAX_NOTES = 200;
const BLANK: Memory = { isWelcomed: false, read: 0, sworn: 0, notes: [] };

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

export function addNote(matchId: string, text: string): void {
  remember(matchId, { notes: [...recall(matchId).notes, { atMs: Date.now(), text }].slice(-MAX_NOTES) });
}
