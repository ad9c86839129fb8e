import { accept, type Decision, fold, refuse } from "@orrery/rules";
import { evolve } from "./evolve.ts";
import { departure, noBots, noSuchMember, seatReissued, standIn } from "./membership.ts";
import type { GameAnswer, ReissueSeat, RoomEvent } from "./messages.ts";
import { memberOf, newBots, type Room } from "./state.ts";

export function reissueSeat(room: Room, { matchId, seat: place, toPlayerId }: ReissueSeat): Decision<RoomEvent> {
  const { match, game } = room;
  if (match?.matchId !== matchId) return refuse("no_match", "This match is not under way.");
  if (!game.reissuesSeats) return refuse("no_reissue", "This game cannot give a seat to someone else.");
  const seat = match.seats[place];
  if (!seat) return refuse("invalid_seat", `This match has seats 0 to ${match.seats.length - 1}.`);
  if (seat.nextPlayerId) return refuse("seat_changing", "This seat is already changing hands.");

  if (toPlayerId === "") {
    if (game.seatsAgainstBots === 0) return noBots;
    return seat.bot ? accept() : accept(seatReissued(room, place, newBots(room, 1)[0]));
  }
  if (memberOf(room, toPlayerId)?.bot !== false) return noSuchMember;
  if (seat.playerId === toPlayerId) return accept();
  const others = match.seats.filter((other) => other !== seat);
  if (others.some(({ heldBy, nextPlayerId }) => heldBy.includes(toPlayerId) || nextPlayerId === toPlayerId)) {
    return refuse("held_a_seat", "That player has seen this match from another seat.");
  }
  return accept(seatReissued(room, place, { playerId: toPlayerId, bot: false }));
}

/** The room changes only once the game has, so it never shows a seat as moved while its old holder can still play. */
export function seatAnswered(room: Room, answer: Extract<GameAnswer, { type: "RoomSeatAnswered" }>): RoomEvent[] {
  const { to, refusal } = answer;
  const seat = room.match?.seats[answer.seat];
  if (!to || seat?.nextPlayerId !== to.playerId) return [];
  const events: RoomEvent[] = [answer];
  const now = (): Room => fold({ evolve }, room, events);
  if (refusal) {
    // A holder who went while the seat was on its way to a person has had no bot asked for yet.
    return to.bot || memberOf(room, seat.playerId) ? events : [answer, ...standIn(now(), seat.playerId)];
  }

  if (to.bot) events.push({ type: "MemberJoined", ...to, seated: true });
  else if (memberOf(room, to.playerId)) events.push({ type: "SeatingChanged", playerId: to.playerId, seated: true });
  else events.push(...standIn(now(), to.playerId));

  if (!memberOf(room, seat.playerId)) return events;
  if (to.bot) return [...events, { type: "SeatingChanged", playerId: seat.playerId, seated: false }];
  // A host who moves to another phone is still the host.
  return [...events, ...departure(now(), seat.playerId, !seat.bot, [to.playerId])];
}
