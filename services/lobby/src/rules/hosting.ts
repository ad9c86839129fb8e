import { HOST_AWAY_MS } from "./limits.ts";
import type { Attendance, RoomEvent } from "./messages.ts";
import { memberOf, peopleOf, type Room, seatedOf } from "./state.ts";

export function hostChanged({ game, roomId, match }: Room, hostId: string): RoomEvent {
  return { type: "RoomHostChanged", game: game.game, roomId, matchId: match?.matchId ?? "", hostId };
}

/** Someone who is there before someone who is not, then a player before a spectator, then whoever came first. */
export function nextHost(room: Room, presentIds: readonly string[]): string | undefined {
  const others = peopleOf(room).filter(({ playerId }) => playerId !== room.hostId);
  const present = others.filter(({ playerId }) => presentIds.includes(playerId));
  const candidates = present.length > 0 ? present : others;
  return (candidates.find(({ seated }) => seated) ?? candidates[0])?.playerId;
}

/**
 * A host can move seats, and so learn their secrets. In a match, most of the table must therefore be there to see the
 * room taken over: in a game of a day per step, nearly everyone is away nearly always.
 */
export function mayClaim(room: Room, playerId: string, { presentIds, hostAwayMs }: Attendance): boolean {
  if (!room.hostId || playerId === room.hostId || hostAwayMs < HOST_AWAY_MS) return false;
  if (!room.match) return true;
  const players = seatedOf(room).filter((member) => !member.bot && member.playerId !== room.hostId);
  const present = players.filter((member) => presentIds.includes(member.playerId));
  return memberOf(room, playerId)?.seated === true && present.length * 2 > players.length;
}
