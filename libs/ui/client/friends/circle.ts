import type { GetFriendsResponse, Switches } from "@orrery/protocol/lobby/v1/friends";
import { signal } from "@preact/signals";

/** The player's friends, requests and blocks, which the shell follows for every screen. */
export const circle = signal<GetFriendsResponse | undefined>(undefined);

/** Until the server has said, nothing is taken to be off. */
export const isOff = (name: keyof Switches): boolean => circle.value?.switches?.[name] === false;

export function tieTo(playerId: string): "friend" | "asker" | "asked" | "blocked" | undefined {
  const { friends = [], askerIds = [], askedIds = [], blockedIds = [] } = circle.value ?? {};
  if (blockedIds.includes(playerId)) return "blocked";
  if (askerIds.includes(playerId)) return "asker";
  if (askedIds.includes(playerId)) return "asked";
  return friends.some((friend) => friend.playerId === playerId) ? "friend" : undefined;
}
