import { Chat } from "@orrery/chat";
import { isChatOpen } from "../rules/secrecy.ts";
import { asMember } from "./members-only.ts";
import type { Lobby, Rooms } from "./tables.ts";

export function roomChat(service: Lobby, rooms: Rooms): Chat {
  return new Chat(service, (roomId, playerId) =>
    rooms.view(roomId, (room) => [{ channel: "room", canPost: isChatOpen(asMember(room, playerId)) }]),
  );
}
