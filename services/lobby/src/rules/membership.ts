import type { Member } from "@orrery/protocol/lobby/v1/room";
import { Departure, type RoomSeat } from "@orrery/protocol/platform/v1/rooms";
import { accept, type Decision, type Refused, refuse } from "@orrery/rules";
import { hostChanged, nextHost } from "./hosting.ts";
import { MAX_UNSEATED } from "./limits.ts";
import type { RoomEvent } from "./messages.ts";
import { memberOf, newBots, type Room, seatedOf } from "./state.ts";

export const underWay = refuse("match_under_way", "A match is under way.");
export const noFreeSeat = refuse("no_free_seat", "Every seat is taken.");
export const noBots = refuse("no_bots", "This game has no bots.");
export const noSuchMember = refuse("member_not_found", "That player is not in the room.");
export const noSuchRoom = refuse("room_not_found", "No open room of yours has this code or id.");
const removed = refuse("removed_from_room", "You no longer have a place in this room.");
const noSpectators = refuse("no_spectators", "This game has no spectators.");
const full = refuse("room_full", "This room is full.");

/** Why a player can neither see the room nor act in it. */
export function whyOutside(room: Room, playerId: string): Refused | undefined {
  if (room.status === "closed") return refuse("room_closed", "This room has closed.");
  if (memberOf(room, playerId)) return undefined;
  return room.removedIds.includes(playerId) ? removed : noSuchRoom;
}

/** What frees a seat for a person: nothing, or a bot getting up. Undefined when there is none to be had. */
export function makeSeat(room: Room): RoomEvent[] | undefined {
  if (room.match) return undefined;
  const seated = seatedOf(room);
  if (seated.length < room.seats) return [];
  const bot = seated.findLast((member) => member.bot);
  return bot && [{ type: "MemberLeft", playerId: bot.playerId, removed: false }];
}

function isCrowded(room: Room): boolean {
  return room.members.length - seatedOf(room).length >= MAX_UNSEATED;
}

export function join(room: Room, playerId: string, asSpectator: boolean): Decision<RoomEvent> {
  if (room.status !== "open") return noSuchRoom;
  if (memberOf(room, playerId)) return accept();
  if (room.removedIds.includes(playerId)) return removed;
  const joined = (seated: boolean): RoomEvent => ({ type: "MemberJoined", playerId, bot: false, seated });
  if (room.match?.seats.some((seat) => seat.playerId === playerId)) return accept(joined(true));

  const { allowsSpectators } = room.game;
  if (asSpectator && !allowsSpectators) return noSpectators;
  const seat = asSpectator ? undefined : makeSeat(room);
  if (seat) return accept(...seat, joined(true));
  // During a match even a game with no spectators lets people wait: one may be the new phone of a player.
  return (allowsSpectators || room.match) && !isCrowded(room) ? accept(joined(false)) : full;
}

export function setSeated(room: Room, { playerId, ...member }: Member, seated: boolean): Decision<RoomEvent> {
  if (member.seated === seated) return accept();
  if (room.match) return underWay;
  const changed: RoomEvent = { type: "SeatingChanged", playerId, seated };
  if (seated) {
    const seat = makeSeat(room);
    return seat ? accept(...seat, changed) : noFreeSeat;
  }
  if (!room.game.allowsSpectators) return noSpectators;
  return isCrowded(room) ? full : accept(changed);
}

export function seatReissued(
  { game, roomId, match }: Room,
  seat: number,
  to: RoomSeat | undefined,
  departure: Departure = Departure.UNSPECIFIED,
): RoomEvent {
  const fromPlayerId = match?.seats[seat]?.playerId ?? "";
  return {
    type: "RoomSeatReissued",
    game: game.game,
    roomId,
    matchId: match?.matchId ?? "",
    seat,
    fromPlayerId,
    to,
    departure,
  };
}

/** Asks for a bot to play on for someone who is gone, if the game can do that. */
export function standIn(room: Room, playerId: string, isRemoved = room.removedIds.includes(playerId)): RoomEvent[] {
  const seat = room.match?.seats.findIndex((each) => each.playerId === playerId && !each.nextPlayerId) ?? -1;
  const { reissuesSeats, seatsAgainstBots } = room.game;
  if (seat < 0 || !reissuesSeats || seatsAgainstBots === 0) return [];
  return [seatReissued(room, seat, newBots(room, 1)[0], isRemoved ? Departure.REMOVED : Departure.LEFT)];
}

export function departure(
  room: Room,
  playerId: string,
  isRemoved: boolean,
  presentIds: readonly string[],
): RoomEvent[] {
  const replacement = standIn(room, playerId, isRemoved);
  const events: RoomEvent[] = [{ type: "MemberLeft", playerId, removed: isRemoved }, ...replacement];
  const isSeated = room.match?.seats.some((seat) => seat.playerId === playerId && !seat.nextPlayerId);
  if (!room.hostId && isSeated && replacement.length === 0) events.push({ type: "SeatAbandoned", playerId });
  if (playerId !== room.hostId) return events;
  const hostId = nextHost(room, presentIds);
  return hostId ? [hostChanged(room, hostId), ...events] : [...events, { type: "RoomClosed" }];
}
