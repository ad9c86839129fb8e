import { type Refused, refuse } from "@orrery/rules";
import type { Draft } from "./draft.ts";
import { finishStep } from "./flow.ts";
import { isNight, type Match, type Seat, seatOf, seemsAlive } from "./match.ts";
import type { HostOrder } from "./messages.ts";
import { staleStep } from "./moves.ts";
import { isPlayerId } from "./table/start.ts";
import { MAX_STEP_SECONDS } from "./table/timers.ts";

/** The longest step, extended by as much again. */
export const MAX_SECONDS_LEFT = 2 * MAX_STEP_SECONDS;
/** Each stays in the journal. Four for every seat of the largest table. */
export const MAX_SEAT_CHANGES = 96;

type StepOrder = Extract<HostOrder, { step: number }>;

/** The host may be a player, so no answer here depends on a secret. */
export function obey(draft: Draft, order: HostOrder): Refused | undefined {
  if ("step" in order) return staleStep(draft.match, order.step) ?? steer(draft, order);
  if (order.type === "HandOver") {
    if (!seatOf(draft.match, order.toPlayerId)) return refuse("not_seated", "The new host must be playing a seat");
    draft.emit({ type: "HostChanged", hostId: order.toPlayerId });
    return undefined;
  }
  const seat = draft.match.seats[order.seat];
  if (!seat) return refuse("invalid_seat", "There is no such seat");
  if (seatChanges(draft.match) >= MAX_SEAT_CHANGES) {
    return refuse("too_many_seat_changes", `Seats can change hands ${MAX_SEAT_CHANGES} times in a match`);
  }
  return order.type === "GiveSeatToBot" ? giveToBot(draft, seat) : reissue(draft, seat, order.toPlayerId);
}

function seatChanges({ journal }: Match): number {
  return journal.filter(({ entry: { fact } }) => fact?.$case === "givenToBot" || fact?.$case === "reissued").length;
}

function steer(draft: Draft, order: StepOrder): Refused | undefined {
  const { step, dueAtMs, pausedAtMs } = draft.match.turn;
  const paused = pausedAtMs !== undefined;
  if (order.type === "ResumeMatch") {
    if (!paused) return refuse("not_paused", "The match is not paused");
    draft.emit({ type: "MatchResumed", atMs: draft.nowMs });
    return undefined;
  }
  if (paused) return refuse("match_paused", "The match is paused");
  if (order.type === "PauseMatch") {
    draft.emit({ type: "MatchPaused", atMs: draft.nowMs });
    return undefined;
  }
  if (isNight(step)) return refuse("not_by_night", "Only a step of the day can be extended or closed");
  if (order.type === "CloseStep") {
    finishStep(draft);
    return undefined;
  }
  const extendedMs = Math.max(dueAtMs, draft.nowMs) + order.seconds * 1000;
  if (!Number.isInteger(order.seconds) || order.seconds < 1 || extendedMs - draft.nowMs > MAX_SECONDS_LEFT * 1000) {
    return refuse("invalid_extension", "Add a whole number of seconds, leaving the step two days at most");
  }
  draft.emit({ type: "DeadlineMoved", dueAtMs: extendedMs });
  return undefined;
}

function giveToBot(draft: Draft, seat: Seat): Refused | undefined {
  if (seat.bot) return refuse("already_a_bot", "A bot already plays this seat");
  if (!seemsAlive(seat)) return refuse("seat_is_dead", "A dead player's seat has nothing left to play");
  draft.emit({ type: "SeatGivenToBot", seat: seat.id });
  draft.announce({ $case: "givenToBot", value: { seats: [seat.id] } });
  return undefined;
}

function reissue(draft: Draft, seat: Seat, playerId: string): Refused | undefined {
  const { holders, hostId } = draft.match.setup;
  if (!isPlayerId(playerId)) return refuse("invalid_player", "Name the player who takes the seat");
  // Otherwise a host could read every card by trying each seat in turn.
  if ((holders.get(playerId) ?? seat.id) !== seat.id || seatOf(draft.match, playerId)) {
    return refuse("already_seated", "That player already has, or has had, a seat in this match");
  }
  draft.emit({ type: "SeatReissued", seat: seat.id, playerId });
  if (seat.playerId === hostId) draft.emit({ type: "HostChanged", hostId: playerId });
  draft.announce({ $case: "reissued", value: { seats: [seat.id] } });
  return undefined;
}
