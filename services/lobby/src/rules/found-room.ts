import { accept, type Context, type Decision, fold } from "@orrery/rules";
import { evolve } from "./evolve.ts";
import { roomStarted } from "./host-commands.ts";
import { hostChanged, nextHost } from "./hosting.ts";
import type { OpenFound, RoomEvent } from "./messages.ts";
import { newBots, type Room, unopened } from "./state.ts";

/** Starts at once, on the game's default settings. Seats are drawn, since the first may be the best. */
export function openFound(command: OpenFound, { nowMs, random }: Context<undefined>): Decision<RoomEvent> {
  const { roomId, code, game, idleMs, matchId, playerIds, bots, isRated } = command;
  const seats = [...playerIds.map((playerId) => ({ playerId, bot: false })), ...newBots(unopened, bots)];
  const events: RoomEvent[] = [
    { type: "RoomOpened", roomId, code, game, hostId: "", isPublic: false, settings: game.defaultSettings, idleMs },
    ...random.shuffled(seats).map((seat): RoomEvent => ({ type: "MemberJoined", ...seat, seated: true })),
  ];
  const found = { game: game.game, roomId, code, matchId, playerIds: [...playerIds], isRated };
  return accept(...events, roomStarted(fold({ evolve }, unopened, events), matchId, nowMs), {
    type: "MatchFound",
    ...found,
  });
}

/** A room with no host outlasts its people until the result is in. Then it becomes an ordinary room, or closes. */
export function afterFound(room: Room): RoomEvent[] {
  if (room.status !== "open" || room.hostId || room.match) return [];
  const hostId = nextHost(room, []);
  return [hostId ? hostChanged(room, hostId) : { type: "RoomClosed" }];
}
