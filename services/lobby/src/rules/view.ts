import type { RoomView } from "@orrery/protocol/lobby/v1/room";
import { problemFor, settingsFor } from "./secrecy.ts";
import { memberOf, phaseOf, type Room } from "./state.ts";

/** For a member. */
export function roomView(room: Room, viewerId: string, publicUrl: string): RoomView {
  const { roomId, code, game, hostId, isPublic, seats, match, lastMatchId } = room;
  const isHost = viewerId === hostId;
  // The host needs the id to move a seat.
  const knowsMatch = game.allowsSpectators || isHost || memberOf(room, viewerId)?.seated;
  return {
    roomId,
    code,
    game,
    phase: phaseOf(room),
    hostId,
    isPublic,
    seats,
    ...settingsFor(room, viewerId),
    members: [...room.members],
    match: match && { matchId: knowsMatch ? match.matchId : "", seats: [...match.seats], isOverdue: match.isOverdue },
    problem: problemFor(room, viewerId),
    lastMatchId: knowsMatch ? lastMatchId : "",
    removedIds: isHost ? [...room.removedIds] : [],
    publicUrl,
    found: knowsMatch ? room.found : undefined,
  };
}
