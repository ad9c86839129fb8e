import { PlayerBanned, PlayerUnbanned } from "@orrery/protocol/identity/v1/events";
import {
  GameRegistered,
  RoomMatchEnded,
  RoomMatchRefused,
  RoomMatchStarted,
  RoomSeatAnswered,
} from "@orrery/protocol/platform/v1/rooms";
import type { Call } from "@orrery/runtime";
import type { GameAnswer } from "../rules/messages.ts";
import type { Doorway } from "./doorway.ts";
import { ALL_GAMES, type Games } from "./lobby.ts";
import type { Lobby, Rooms } from "./tables.ts";

export function addReactions(service: Lobby, games: Games, rooms: Rooms, doorway: Doorway): void {
  // A game can also start matches of its own, which belong to no room.
  const hear = async (call: Call, answer: GameAnswer): Promise<unknown> =>
    answer.roomId && rooms.execute(call, answer.roomId, { type: "Hear", answer });
  service.react(GameRegistered, (game, call) => games.execute(call, ALL_GAMES, game));
  service.react(RoomMatchStarted, (event, call) => hear(call, { ...event, type: "RoomMatchStarted" }));
  service.react(RoomMatchRefused, (event, call) => hear(call, { ...event, type: "RoomMatchRefused" }));
  service.react(RoomMatchEnded, (event, call) => hear(call, { ...event, type: "RoomMatchEnded" }));
  service.react(RoomSeatAnswered, (event, call) => hear(call, { ...event, type: "RoomSeatAnswered" }));
  service.react(PlayerBanned, ({ playerId }, call) => doorway.setBanned(call, playerId, true));
  service.react(PlayerUnbanned, ({ playerId }, call) => doorway.setBanned(call, playerId, false));
}
