import { type Refused, refuse } from "@orrery/rules";
import type { Draft } from "./draft.ts";
import { type Match, type Seat, seatOf } from "./match.ts";
import type { LobbyOrder } from "./messages.ts";
import { isPlayerId } from "./table/start.ts";

/** Each stays in the journal. Four for every seat of the largest table. */
export const MAX_SEAT_CHANGES = 96;

/** The room shows a refusal to everyone, so none depends on a secret. */
export function reseat(draft: Draft, order: LobbyOrder): Refused | undefined {
  if (order.type === "HandOver") {
    draft.emit({ type: "HostChanged", hostId: order.toPlayerId });
    return undefined;
  }
  const seat = draft.match.seats[order.seat];
  if (!seat) return refuse("invalid_seat", "There is no such seat");
  return order.type === "GiveSeatToBot" ? giveToBot(draft, seat) : reissue(draft, seat, order.toPlayerId);
}

function seatChanges({ journal }: Match): number {
  return journal.filter(({ entry: { fact } }) => fact?.$case === "givenToBot" || fact?.$case === "reissued").length;
}

/** The same for the living, the paralysed and the dead, and past any limit: whoever has gone must lose their view. */
function giveToBot(draft: Draft, seat: Seat): Refused | undefined {
  if (seat.bot) return refuse("already_a_bot", "A bot already plays this seat");
  draft.emit({ type: "SeatGivenToBot", seat: seat.id });
  draft.announce({ $case: "givenToBot", value: { seats: [seat.id] } });
  return undefined;
}

function reissue(draft: Draft, seat: Seat, playerId: string): Refused | undefined {
  if (seatChanges(draft.match) >= MAX_SEAT_CHANGES) {
    return refuse("too_many_seat_changes", `Seats can change hands ${MAX_SEAT_CHANGES} times in a match`);
  }
  const { holders } = draft.match.setup;
  if (!isPlayerId(playerId)) return refuse("invalid_player", "Name the player who takes the seat");
  // Otherwise a host could read every card by trying each seat in turn.
  if ((holders.get(playerId) ?? seat.id) !== seat.id || seatOf(draft.match, playerId)) {
    return refuse("already_seated", "That player already has, or has had, a seat in this match");
  }
  draft.emit({ type: "SeatReissued", seat: seat.id, playerId });
  draft.announce({ $case: "reissued", value: { seats: [seat.id] } });
  return undefined;
}
