import { peopleIn } from "@orrery/rules";
import { memberOf } from "../rules/state.ts";
import type { Lobby, Rooms } from "./tables.ts";

export function addPersonalData(service: Lobby, rooms: Rooms): void {
  service.personalData.addStreams("rooms", rooms, {
    joinedBy: { MemberJoined: (seat) => peopleIn([seat]) },
    export: (room, playerId) => ({ game: room.game.game, isMember: memberOf(room, playerId) !== undefined }),
  });
}
