import { Phase } from "@orrery/protocol/lobby/v1/room";
import type { Recorded } from "@orrery/runtime";
import type { RoomEvent } from "../rules/messages.ts";

/** One open room's rows in the directory. */
export interface Listing {
  readonly room: {
    room_id: string;
    code: string;
    game: string;
    host_id: string;
    is_public: boolean;
    seats: number;
    phase: Phase;
    position: number;
  };
  readonly members: readonly { room_id: string; player_id: string; seated: boolean }[];
}

/** Undefined before the room opens and after it closes. */
export function followListing(
  listing: Listing | undefined,
  { event, id: room_id, position }: Recorded<RoomEvent>,
): Listing | undefined {
  if (event.type === "RoomOpened") {
    const { code, hostId: host_id, isPublic: is_public, game: { game = "", maxSeats: seats = 0 } = {} } = event;
    return { room: { room_id, code, game, host_id, is_public, seats, phase: Phase.WAITING, position }, members: [] };
  }
  if (!listing || event.type === "RoomClosed") return undefined;
  const { room, members } = listing;
  const changed = (change: Partial<Listing["room"]>): Listing => ({ room: { ...room, ...change }, members });
  switch (event.type) {
    case "RoomConfigured":
      return changed({ seats: event.seats ?? room.seats, is_public: event.isPublic ?? room.is_public });
    case "RoomHostChanged":
      return changed({ host_id: event.hostId });
    case "RoomStarted":
      return changed({ phase: Phase.STARTING });
    case "RoomMatchStarted":
      return changed({ phase: Phase.PLAYING });
    case "RoomMatchRefused":
    case "RoomMatchEnded":
      return changed({ phase: Phase.WAITING });
    case "MemberJoined":
      if (event.bot) return listing;
      return { room, members: [...members, { room_id, player_id: event.playerId, seated: event.seated }] };
    case "MemberLeft":
      return { room, members: members.filter(({ player_id }) => player_id !== event.playerId) };
    case "SeatingChanged": {
      const { playerId, seated } = event;
      return { room, members: members.map((each) => (each.player_id === playerId ? { ...each, seated } : each)) };
    }
    default:
      return listing;
  }
}
