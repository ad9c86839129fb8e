import { Mark } from "@orrery/protocol/deduction/v1/events";
import { Chat } from "@orrery/protocol/deduction/v1/play";
import type { Draft } from "./draft.ts";
import { required } from "./lists.ts";
import { everyone, isVote, type Match, type Seat, seatAt } from "./match.ts";
import type { Move } from "./messages.ts";
import { secondsFor } from "./table/timers.ts";

// Absence begins and ends only on what everyone sees. To mark who did nothing at night would tell who did not kill.

/** How much of a step the absent are still given to come back in. */
const GRACE_SHARE = 0.25;

/** At a vote's deadline. If many were not ready, the step was too short for the table, and nobody is to blame. */
export function markAbsent(draft: Draft): void {
  const { match } = draft;
  const { step, choices, heardInSquare } = match.turn;
  // A plea asks nothing of those who listen to it.
  if (!isVote(step) || step.plea) return;
  const living = everyone(match);
  const silent = living.filter((id) => !seatAt(match, id).bot && !choices[id]?.ready && !heardInSquare.includes(id));
  const people = match.seats.filter(({ bot }) => !bot);
  if (silent.length * 2 >= living.length || silent.length * 2 > people.length) return;
  for (const seat of silent)
    if (!seatAt(match, seat).absent) draft.emit({ type: "SeatMarked", seat, mark: Mark.ABSENT });
}

/** Returns whether the move ended an absence. */
export function welcomeBack(draft: Draft, { id, absent }: Seat, move: Move): boolean {
  const isSeen =
    move.type === "Say"
      ? move.chat === Chat.SQUARE
      : move.type === "Choose" && move.ready && isVote(draft.match.turn.step);
  if (!absent || !isSeen) return false;
  draft.emit({ type: "MarkLifted", seat: id, mark: Mark.ABSENT });
  return true;
}

/** Until then the step stays open whoever is ready, or a night that ended sooner would show that they took part. */
export function graceEndsAtMs(match: Match): number | undefined {
  const { step, openedAtMs, isGraceOver } = match.turn;
  if (isGraceOver || !everyone(match).some((id) => seatAt(match, id).absent)) return undefined;
  return openedAtMs + Math.floor(secondsFor(match.setup.timers, step.kind) * 1000 * GRACE_SHARE);
}

/** One who has begun to choose is waited for like anyone. */
export function isStillAway({ turn }: Match, { id, absent }: Seat): boolean {
  return absent && required(turn.choices[id]).sent === 0;
}
