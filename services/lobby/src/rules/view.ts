import type { RoomView } from "@orrery/protocol/lobby/v1/room";
import { memberOf, phaseOf, type Room } from "./state.ts";

/** For a member. */
export function roomView(room: Room, viewerId: string, publicUrl: string): RoomView {
  const { roomId, code, game, hostId, isPublic, seats, settings, match, problem, lastMatchId } = room;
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
    settings,
    members: [...room.members],
    match: match && { matchId: knowsMatch ? match.matchId : "", seats: [...match.seats] },
    problem,
    lastMatchId: knowsMatch ? lastMatchId : "",
    removedIds: isHost ? [...room.removedIds] : [],
    publicUrl,
  };
}
