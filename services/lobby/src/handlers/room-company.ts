import type { Switches } from "@orrery/protocol/lobby/v1/friends";
import { InvitationEnd } from "@orrery/protocol/lobby/v1/relations";
import type { RoomSummary } from "@orrery/protocol/lobby/v1/room";
import { type ReadModel, RefusalError } from "@orrery/runtime";
import { type DirectoryTables, publicRooms, roomIdsOfAny } from "../projections/directory.ts";
import { memberOf, type Room } from "../rules/state.ts";
import type { Relations } from "./relations.ts";
import type { Lobby } from "./tables.ts";

/** What blocks, invitations and the operator's switches mean for rooms. */
export class RoomCompany {
  readonly #service: Lobby;
  readonly #switches: Switches;
  readonly #relations: Relations;
  readonly #directory: ReadModel<DirectoryTables>;

  constructor(service: Lobby, switches: Switches, relations: Relations, directory: ReadModel<DirectoryTables>) {
    this.#service = service;
    this.#switches = switches;
    this.#relations = relations;
    this.#directory = directory;
  }

  checkMayBePublic(isPublic: boolean | undefined): void {
    if (isPublic && !this.#switches.publicRooms)
      throw new RefusalError("public_rooms_off", "Public rooms are turned off on this server.");
  }

  /** Without those that hold someone whom the player has blocked, or who has blocked them. */
  async publicRoomsFor(playerId: string, game: string, options?: { withHost: boolean }): Promise<RoomSummary[]> {
    if (!this.#switches.publicRooms) return [];
    const rooms = await this.#directory.read((db) => publicRooms(db, game, options));
    const avoidedIds = rooms.length > 0 ? await this.#relations.idsTiedTo(playerId, ["blocked"]) : [];
    if (avoidedIds.length === 0) return rooms;
    const avoidedRoomIds = await this.#directory.read((db) => roomIdsOfAny(db, avoidedIds));
    return rooms.filter(({ roomId }) => !avoidedRoomIds.includes(roomId));
  }

  /** Only the host's block keeps a player out, or any pupil could shut another out of the class's room. */
  async isShutOut(room: Room, playerId: string): Promise<boolean> {
    if (memberOf(room, playerId) || room.match?.seats.some((seat) => seat.playerId === playerId)) return false;
    if (!room.hostId) return false;
    return (await this.#relations.between(room.hostId, playerId)).blockerIds.includes(room.hostId);
  }

  /** Coming in accepts the invitations to a room, and leaving withdraws those that the player sent. */
  async settleInvitations(roomId: string, playerId: string, move: "joined" | "left"): Promise<void> {
    const end = move === "joined" ? InvitationEnd.ACCEPTED : InvitationEnd.WITHDRAWN;
    for (const { fromPlayerId, toPlayerId, ...sent } of await this.#relations.invitationsOf(playerId)) {
      if (sent.roomId !== roomId || playerId !== (move === "joined" ? toPlayerId : fromPlayerId)) continue;
      const action = { type: "EndInvitation", fromPlayerId, roomId, end } as const;
      await this.#relations.change(this.#service.ownCall(), [fromPlayerId, toPlayerId], action);
    }
  }
}
