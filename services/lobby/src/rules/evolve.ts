import type { MatchSeat, Member } from "@orrery/protocol/lobby/v1/room";
import type { RoomSeatAnswered } from "@orrery/protocol/platform/v1/rooms";
import { MAX_REMOVED } from "./limits.ts";
import type { RoomEvent } from "./messages.ts";
import type { Room } from "./state.ts";

export function evolve(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case "RoomOpened": {
      const { type: _, game = room.game, ...opened } = event;
      return { ...room, ...opened, game, status: "open", seats: game.maxSeats };
    }
    case "RoomConfigured": {
      const { seats = room.seats, isPublic = room.isPublic, settings = room.settings } = event;
      return { ...room, seats, isPublic, settings, problem: undefined };
    }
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
      return { ...room, status: "closed", members: [], match: undefined };
    case "RoomStarted": {
      const seats = event.seats.map((seat) => ({ ...seat, nextPlayerId: "", heldBy: seat.bot ? [] : [seat.playerId] }));
      const match = { matchId: event.matchId, startByMs: event.startByMs, hasStarted: false, seats };
      return { ...room, match, problem: undefined };
    }
    case "RoomMatchStarted":
      return { ...room, match: room.match && { ...room.match, hasStarted: true } };
    case "RoomMatchRefused":
      return { ...room, match: undefined, problem: event.refusal };
    case "RoomMatchEnded": {
      const members = room.members.map((member) => ({
        ...member,
        ready: member.bot,
        wins: member.wins + Number(event.winnerIds.includes(member.playerId)),
      }));
      return { ...room, members, match: undefined, lastMatchId: event.matchId, problem: undefined };
    }
    case "RoomSeatReissued": {
      const { playerId = "", bot = false } = event.to ?? {};
      const asked = withSeat(room, event.seat, (seat) => ({ ...seat, nextPlayerId: playerId }));
      return { ...asked, problem: undefined, botsMade: bot ? counted(room, playerId) : room.botsMade };
    }
    case "RoomSeatAnswered":
      return { ...withSeat(room, event.seat, (seat) => answered(seat, event)), problem: event.refusal };
  }
}

/** A bot is counted when it is asked for and again when it sits, so the count follows its number. */
function counted({ botsMade }: Room, botId: string): number {
  return Math.max(botsMade, Number(botId.slice("bot-".length)));
}

function answered(seat: MatchSeat, { to, refusal }: RoomSeatAnswered): MatchSeat {
  if (refusal || !to) return { ...seat, nextPlayerId: "" };
  return { ...to, nextPlayerId: "", heldBy: to.bot ? seat.heldBy : [...new Set([...seat.heldBy, to.playerId])] };
}

function withMember(room: Room, playerId: string, change: Partial<Member>): Room {
  return { ...room, members: room.members.map((each) => (each.playerId === playerId ? { ...each, ...change } : each)) };
}

function withSeat(room: Room, place: number, change: (seat: MatchSeat) => MatchSeat): Room {
  const { match } = room;
  return {
    ...room,
    match: match && { ...match, seats: match.seats.map((seat, at) => (at === place ? change(seat) : seat)) },
  };
}
