import { memberOf } from "../rules/state.ts";
import type { Lobby, Rooms } from "./tables.ts";

export function addPersonalData(service: Lobby, rooms: Rooms): void {
  service.personalData.addStreams("rooms", rooms, {
    joinedBy: { MemberJoined: ({ playerId, bot }) => (bot ? [] : [playerId]) },
    export: (room, playerId) => ({ game: room.game.game, isMember: memberOf(room, playerId) !== undefined }),
  });
}
