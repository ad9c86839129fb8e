import { type Refused, refuse } from "@orrery/rules";
import type { Draft } from "./draft.ts";
import { finishStep } from "./flow.ts";
import { isNight } from "./match.ts";
import type { HostOrder } from "./messages.ts";
import { staleStep } from "./moves.ts";
import { MAX_STEP_SECONDS } from "./table/timers.ts";

/** The longest step, extended by as much again. */
export const MAX_SECONDS_LEFT = 2 * MAX_STEP_SECONDS;

/** The host may be a player, so no answer here depends on a secret. */
export function obey(draft: Draft, order: HostOrder): Refused | undefined {
  return staleStep(draft.match, order.step) ?? steer(draft, order);
}

function steer(draft: Draft, order: HostOrder): Refused | undefined {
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
