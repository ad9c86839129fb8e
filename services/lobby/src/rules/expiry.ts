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
    if (match?.hasStarted === false) return [{ step: match.matchId, dueAtMs: match.startByMs + ANSWER_WITHIN_MS }];
    return [{ step: "idle", dueAtMs: expiresAtMs, graceMs: GRACE_MS }];
  },
  expire(room, step, { nowMs }) {
    if (step === "idle") return [{ type: "RoomClosed" }];
    const refusal = { code: "game_not_answering", message: "The game did not answer in time." };
    const refused: RoomEvent = { type: "RoomMatchRefused", roomId: room.roomId, matchId: step, refusal };
    return [refused, ...renewal({ ...room, match: undefined }, nowMs)];
  },
  extend: (_, untilMs) => ({ type: "RoomKept", untilMs }),
};
