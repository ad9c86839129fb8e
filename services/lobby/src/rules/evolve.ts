import type { Member } from "@orrery/protocol/lobby/v1/room";
import { Departure, type RoomSeatAnswered } from "@orrery/protocol/platform/v1/rooms";
import { MAX_REMOVED } from "./limits.ts";
import type { RoomEvent } from "./messages.ts";
import type { Room, Seat } from "./state.ts";

export function evolve(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case "RoomOpened": {
      const { type: _, game = room.game, ...opened } = event;
      return { ...room, ...opened, game, status: "open", seats: game.maxSeats, settingsAuthorId: event.hostId };
    }
    case "RoomConfigured": {
      const { seats = room.seats, isPublic = room.isPublic, settings } = event;
      return { ...(settings ? withSettings(room, settings) : room), seats, isPublic, problem: undefined };
    }
    case "SecrecyChanged": {
      const { settingsAudience, closesChat } = event;
      return { ...room, game: { ...room.game, settingsAudience, closesChat } };
    }
    case "MatchFound":
      return { ...room, found: { matchId: event.matchId, isRated: event.isRated } };
    case "RoomSettingsChosen":
    case "SeatAbandoned":
      return room;
    case "RoomSettingsShown":
      return { ...room, publicSettings: event.settings };
    case "MemberJoined": {
      const { playerId, bot, seated } = event;
      const members = [...room.members, { playerId, bot, seated, ready: bot, wins: 0 }];
      return { ...room, members, botsMade: bot ? counted(room, playerId) : room.botsMade };
    }
    case "MemberLeft": {
      const members = room.members.filter(({ playerId }) => playerId !== event.playerId);
      const removedIds = event.removed ? [...room.removedIds, event.playerId].slice(-MAX_REMOVED) : room.removedIds;
      return { ...room, members, removedIds };
    }
    case "MemberReadmitted":
      return { ...room, removedIds: room.removedIds.filter((id) => id !== event.playerId) };
    case "SeatingChanged":
      return withMember(room, event.playerId, { seated: event.seated, ready: false });
    case "ReadinessChanged":
      return withMember(room, event.playerId, { ready: event.ready });
    case "RoomHostChanged":
      return { ...room, hostId: event.hostId };
    case "RoomKept":
      return { ...room, expiresAtMs: event.untilMs };
    case "RoomClosed":
      return { ...room, status: "closed", members: [], match: undefined, leftMatchId: room.match?.matchId };
    case "RoomStarted": {
      const seats = event.seats.map((seat) => ({ ...seat, nextPlayerId: "", heldBy: seat.bot ? [] : [seat.playerId] }));
      const match = { matchId: event.matchId, startByMs: event.startByMs, hasStarted: false, isOverdue: false, seats };
      return { ...room, match, problem: undefined };
    }
    case "RoomStartOverdue":
      return { ...room, match: room.match && { ...room.match, isOverdue: true } };
    case "RoomMatchStarted":
      return { ...room, match: room.match && { ...room.match, hasStarted: true, isOverdue: false } };
    case "RoomMatchRefused":
      return { ...room, match: undefined, leftMatchId: undefined, problem: event.refusal };
    case "RoomMatchEnded": {
      const members = room.members.map((member) => ({
        ...member,
        ready: member.bot,
        wins: member.wins + Number(event.winnerIds.includes(member.playerId)),
      }));
      return {
        ...room,
        members,
        match: undefined,
        leftMatchId: undefined,
        lastMatchId: event.matchId,
        problem: undefined,
      };
    }
    case "RoomSeatReissued": {
      const { playerId = "", bot = false } = event.to ?? {};
      const awaitsStandIn = event.departure !== Departure.UNSPECIFIED;
      const asked = withSeat(room, event.seat, (seat) => ({ ...seat, nextPlayerId: playerId, awaitsStandIn }));
      return { ...asked, problem: undefined, botsMade: bot ? counted(room, playerId) : room.botsMade };
    }
    case "RoomSeatAnswered": {
      const problem = room.match?.seats[event.seat]?.awaitsStandIn ? room.problem : event.refusal;
      return { ...withSeat(room, event.seat, (seat) => answered(seat, event)), problem };
    }
  }
}

function withSettings(room: Room, settings: Uint8Array): Room {
  const settingsRevision = room.settingsRevision + 1;
  return { ...room, settings, settingsRevision, settingsAuthorId: room.hostId, publicSettings: undefined };
}

/** A bot is counted when it is asked for and again when it sits, so the count follows its number. */
function counted({ botsMade }: Room, botId: string): number {
  return Math.max(botsMade, Number(botId.slice("bot-".length)));
}

function answered(seat: Seat, { to, refusal }: RoomSeatAnswered): Seat {
  if (refusal || !to) return { ...seat, nextPlayerId: "" };
  return { ...to, nextPlayerId: "", heldBy: to.bot ? seat.heldBy : [...new Set([...seat.heldBy, to.playerId])] };
}

function withMember(room: Room, playerId: string, change: Partial<Member>): Room {
  return { ...room, members: room.members.map((each) => (each.playerId === playerId ? { ...each, ...change } : each)) };
}

function withSeat(room: Room, place: number, change: (seat: Seat) => Seat): Room {
  const { match } = room;
  return {
    ...room,
    match: match && { ...match, seats: match.seats.map((seat, at) => (at === place ? change(seat) : seat)) },
  };
}
