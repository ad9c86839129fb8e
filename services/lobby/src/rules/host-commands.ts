import type { RoomConfigured } from "@orrery/protocol/lobby/v1/events";
import { accept, type Decision, refuse } from "@orrery/rules";
import { hostChanged } from "./hosting.ts";
import { MAX_SETTINGS_BYTES, START_WITHIN_MS } from "./limits.ts";
import { departure, noBots, noFreeSeat, noSuchMember, underWay } from "./membership.ts";
import type { HostCommand, RoomEvent } from "./messages.ts";
import { reissueSeat } from "./reissue.ts";
import { memberOf, newBots, type Room, seatedOf } from "./state.ts";

export const settingsTooLarge = refuse("invalid_settings", `Settings hold at most ${MAX_SETTINGS_BYTES} bytes.`);

export function decideForHost(room: Room, command: HostCommand, nowMs: number): Decision<RoomEvent> {
  switch (command.type) {
    case "Configure":
      return configure(room, command);
    case "AddBots":
      return addBots(room, command.count);
    case "Start":
      return start(room, command.matchId, command.force, nowMs);
    case "ReissueSeat":
      return reissueSeat(room, command);
    case "Remove": {
      const member = memberOf(room, command.targetId);
      if (!member) return noSuchMember;
      if (member.playerId === room.hostId) return refuse("invalid_player", "A host leaves instead of being removed.");
      return member.bot && room.match ? underWay : accept(...departure(room, member.playerId, !member.bot, []));
    }
    case "Readmit": {
      const playerId = command.targetId;
      return room.removedIds.includes(playerId) ? accept({ type: "MemberReadmitted", playerId }) : accept();
    }
    case "HandOver":
      if (memberOf(room, command.targetId)?.bot !== false) return noSuchMember;
      return command.targetId === room.hostId ? accept() : accept(hostChanged(room, command.targetId));
  }
}

function configure(room: Room, { seats, isPublic, settings }: RoomConfigured): Decision<RoomEvent> {
  if (room.match) return underWay;
  if (settings && settings.length > MAX_SETTINGS_BYTES) return settingsTooLarge;
  const seated = seatedOf(room);
  const bots = seated.filter(({ bot }) => bot);
  const [fewest, most] = [Math.max(room.game.minSeats, seated.length - bots.length), room.game.maxSeats];
  if (seats !== undefined && (seats < fewest || seats > most)) {
    return refuse("invalid_seats", `This room can have from ${fewest} to ${most} seats.`);
  }
  const surplus = bots.toReversed().slice(0, Math.max(0, seated.length - (seats ?? room.seats)));
  const gone = surplus.map(({ playerId }): RoomEvent => ({ type: "MemberLeft", playerId, removed: false }));
  return accept(...gone, { type: "RoomConfigured", seats, isPublic, settings });
}

export function botsJoined(room: Room, count: number): RoomEvent[] {
  return newBots(room, count).map((bot) => ({ type: "MemberJoined", ...bot, seated: true }));
}

function addBots(room: Room, count: number): Decision<RoomEvent> {
  if (room.game.seatsAgainstBots === 0) return noBots;
  if (room.match) return underWay;
  if (count < 1) return refuse("invalid_count", "Add at least one bot.");
  return seatedOf(room).length + count > room.seats ? noFreeSeat : accept(...botsJoined(room, count));
}

export function roomStarted(room: Room, matchId: string, nowMs: number): RoomEvent {
  const { roomId, hostId, settings } = room;
  const seats = seatedOf(room).map(({ playerId, bot }) => ({ playerId, bot }));
  const startByMs = nowMs + START_WITHIN_MS;
  return { type: "RoomStarted", game: room.game.game, roomId, matchId, hostId, seats, settings, startByMs };
}

function start(room: Room, matchId: string, force: boolean, nowMs: number): Decision<RoomEvent> {
  if (room.match) return underWay;
  const seated = seatedOf(room);
  const { minSeats } = room.game;
  if (seated.length < minSeats) return refuse("too_few_players", `This game needs at least ${minSeats} players.`);
  if (!force && seated.some(({ playerId, ready }) => !ready && playerId !== room.hostId)) {
    return refuse("not_ready", "Some players are not ready.");
  }
  return accept(roomStarted(room, matchId, nowMs));
}
