import type { Clock, Deadline } from "@orrery/rules";
import { ANSWER_WITHIN_MS, MATCH_IDLE_MS } from "./limits.ts";
import type { RoomEvent } from "./messages.ts";
import type { Room } from "./state.ts";

/** A room is kept this much longer than it must be, so that only a few commands have to renew it. */
const SLACK = 1.25;
/** After an outage, for those who were waiting to come back. */
const GRACE_MS = 60_000;

/** Moves the expiry when it has come too near, or is still that of a match which is over. */
export function renewal(room: Room, nowMs: number): RoomEvent[] {
  const idleMs = room.match ? MATCH_IDLE_MS : room.idleMs;
  const leftMs = room.expiresAtMs - nowMs;
  if (room.status !== "open" || (leftMs >= idleMs && leftMs <= 2 * idleMs)) return [];
  return [{ type: "RoomKept", untilMs: nowMs + Math.ceil(idleMs * SLACK) }];
}

export const clock: Clock<Room, RoomEvent> = {
  deadlines({ status, expiresAtMs, match }): Deadline[] {
    if (status !== "open") return [];
    if (match && !match.hasStarted && !match.isOverdue)
      return [{ step: match.matchId, dueAtMs: match.startByMs + ANSWER_WITHIN_MS }];
    return [{ step: "idle", dueAtMs: expiresAtMs, graceMs: GRACE_MS }];
  },
  expire({ game, roomId }, step) {
    if (step === "idle") return [{ type: "RoomClosed" }];
    // The match may have begun, with only its answer held up, so the room cannot call it off.
    return [{ type: "RoomStartOverdue", game: game.game, roomId, matchId: step }];
  },
  extend: (_, untilMs) => ({ type: "RoomKept", untilMs }),
};
