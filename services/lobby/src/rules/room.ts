import type { Member } from "@orrery/protocol/lobby/v1/room";
import { accept, type Context, type Decider, type Decision, fold, refuse } from "@orrery/rules";
import { evolve } from "./evolve.ts";
import { clock, renewal } from "./expiry.ts";
import { afterFound, openFound } from "./found-room.ts";
import { botsJoined, decideForHost, roomStarted, settingsTooLarge } from "./host-commands.ts";
import { hostChanged, mayClaim } from "./hosting.ts";
import { MAX_SETTINGS_BYTES } from "./limits.ts";
import { departure, join, noBots, setSeated, underWay, whyOutside } from "./membership.ts";
import type { GameAnswer, HostCommand, MemberCommand, OpenRoom, RoomCommand, RoomEvent } from "./messages.ts";
import { seatAnswered } from "./reissue.ts";
import { followSecrecy, settingsQuestion } from "./secrecy.ts";
import { memberOf, type Room, unopened } from "./state.ts";

export const roomRules: Decider<Room, RoomCommand, RoomEvent> = {
  initial: unopened,
  decide(room, command, context) {
    const decision = decide(room, command, context);
    if (!decision.accepted) return decision;
    const decided = fold({ evolve }, room, decision.events);
    const handOver = afterFound(decided);
    const after = fold({ evolve }, decided, handOver);
    return accept(...decision.events, ...handOver, ...settingsQuestion(room, after), ...renewal(after, context.nowMs));
  },
  evolve,
  clock,
};

function decide(room: Room, command: RoomCommand, context: Context<undefined>): Decision<RoomEvent> {
  const { nowMs } = context;
  if (command.type === "OpenFound") return room.status === "unopened" ? openFound(command, context) : accept();
  if (command.type === "CallOffFound") return room.status === "unopened" ? accept({ type: "RoomClosed" }) : accept();
  if (command.type === "KeepOpen") return accept();
  if (command.type === "FollowGame") return accept(...followSecrecy(room, command.game));
  if (command.type === "Hear") return accept(...hear(room, command.answer));
  if (command.type === "OpenRoom") return room.status === "unopened" ? open(command, nowMs) : accept();
  const { playerId } = command;
  if (command.type === "Join") return join(room, playerId, command.asSpectator);
  const member = memberOf(room, playerId);
  if (command.type === "Leave")
    return member ? accept(...departure(room, playerId, false, command.presentIds)) : accept();
  return whyOutside(room, playerId) ?? decideForMember(room, member as Member, command, nowMs);
}

function open(command: OpenRoom, nowMs: number): Decision<RoomEvent> {
  const { playerId, roomId, code, game, isPublic, idleMs, matchId, settings = game.defaultSettings } = command;
  if (settings.length > MAX_SETTINGS_BYTES) return settingsTooLarge;
  const events: RoomEvent[] = [
    { type: "RoomOpened", roomId, code, game, hostId: playerId, isPublic, settings, idleMs },
    { type: "MemberJoined", playerId, bot: false, seated: true },
  ];
  if (!matchId) return accept(...events);
  if (game.seatsAgainstBots === 0) return noBots;
  events.push(...botsJoined(unopened, game.seatsAgainstBots - 1));
  return accept(...events, roomStarted(fold({ evolve }, unopened, events), matchId, nowMs));
}

function decideForMember(
  room: Room,
  member: Member,
  command: MemberCommand | HostCommand,
  nowMs: number,
): Decision<RoomEvent> {
  const { playerId } = member;
  switch (command.type) {
    case "SetReady":
      if (room.match) return underWay;
      if (!member.seated) return refuse("not_seated", "Take a seat first.");
      return member.ready === command.ready
        ? accept()
        : accept({ type: "ReadinessChanged", playerId, ready: command.ready });
    case "SetSeated":
      return setSeated(room, member, command.seated);
    case "Claim":
      if (mayClaim(room, playerId, command.attendance)) return accept(hostChanged(room, playerId));
      return refuse("cannot_claim", "The host must be away for a minute and, in a match, most players must be there.");
    default:
      return playerId === room.hostId
        ? decideForHost(room, command, nowMs)
        : refuse("not_host", "Only the host can do that.");
  }
}

/** An answer about another match, or other settings, is late or repeated. A short match can end before its start is heard of. */
function hear(room: Room, answer: GameAnswer): RoomEvent[] {
  if (answer.type === "RoomSettingsShown") return answer.revision === room.settingsRevision ? [answer] : [];
  const isOver = answer.type === "RoomMatchEnded" || answer.type === "RoomMatchRefused";
  if (isOver && answer.matchId === room.leftMatchId) return [answer];
  if (room.match?.matchId !== answer.matchId) return [];
  if (answer.type === "RoomSeatAnswered") return seatAnswered(room, answer);
  return answer.type === "RoomMatchEnded" || !room.match.hasStarted ? [answer] : [];
}
