import type { Chat } from "@orrery/chat";
import { PlayerBanned, PlayerUnbanned } from "@orrery/protocol/identity/v1/events";
import {
  GameRegistered,
  RoomMatchEnded,
  RoomMatchRefused,
  RoomMatchStarted,
  RoomSeatAnswered,
  RoomSettingsShown,
} from "@orrery/protocol/platform/v1/rooms";
import type { Call, ReadModel } from "@orrery/runtime";
import { type DirectoryTables, roomIdsOfGame } from "../projections/directory.ts";
import type { GameAnswer } from "../rules/messages.ts";
import { followSecrecy } from "../rules/secrecy.ts";
import { ALL_GAMES, type Games } from "./lobby.ts";
import type { RoomAccess } from "./room-access.ts";
import type { Lobby, Rooms } from "./tables.ts";

interface Parts {
  readonly service: Lobby;
  readonly games: Games;
  readonly rooms: Rooms;
  readonly access: RoomAccess;
  readonly directory: ReadModel<DirectoryTables>;
  readonly chat: Chat;
}

const byRoom = { laneOf: ({ roomId }: { roomId: string }): string => roomId };

export function addReactions({ service, games, rooms, access, directory, chat }: Parts): void {
  async function hear(call: Call, answer: GameAnswer): Promise<void> {
    // A game can also start matches of its own, which belong to no room.
    if (!answer.roomId) return;
    await rooms.execute(call, answer.roomId, { type: "Hear", answer });
    chat.refresh(answer.roomId);
  }

  service.react(GameRegistered, async (game, call) => {
    await games.execute(call, ALL_GAMES, game);
    for (const roomId of await directory.read((db) => roomIdsOfGame(db, game.game))) {
      if (followSecrecy(await rooms.read(roomId), game).length === 0) continue;
      await rooms.execute(call.step(roomId), roomId, { type: "FollowGame", game });
    }
  });
  service.react(RoomSettingsShown, (event, call) => hear(call, { ...event, type: "RoomSettingsShown" }), byRoom);
  service.react(RoomMatchStarted, (event, call) => hear(call, { ...event, type: "RoomMatchStarted" }), byRoom);
  service.react(RoomMatchRefused, (event, call) => hear(call, { ...event, type: "RoomMatchRefused" }), byRoom);
  service.react(RoomMatchEnded, (event, call) => hear(call, { ...event, type: "RoomMatchEnded" }), byRoom);
  service.react(RoomSeatAnswered, (event, call) => hear(call, { ...event, type: "RoomSeatAnswered" }), byRoom);
  service.react(PlayerBanned, ({ playerId }, call) => access.setBanned(call, playerId, true));
  service.react(PlayerUnbanned, ({ playerId }, call) => access.setBanned(call, playerId, false));
}
