import { BotTask } from "@orrery/protocol/deduction/v1/events";
import { Outcome } from "@orrery/protocol/deduction/v1/journal";
import type { Clock, Deadline } from "@orrery/rules";
import { graceEndsAtMs, markAbsent } from "./absence.ts";
import { takeBotTurn } from "./bots/turns.ts";
import { Draft } from "./draft.ts";
import { finishIfPeopleReady, finishStep } from "./flow.ts";
import { required } from "./lists.ts";
import type { Match } from "./match.ts";
import type { MatchEvent } from "./messages.ts";
import type { Presets } from "./table/preset.ts";
import { secondsFor } from "./table/timers.ts";
import { end } from "./victory.ts";

/** A host who pauses and never comes back must not hold the table for ever. */
export const MAX_PAUSE_MS = 24 * 60 * 60 * 1000;
/** After an outage, players get the step's length again, up to this. */
export const MAX_GRACE_MS = 10 * 60 * 1000;

function deadlines(match: Match): Deadline[] {
  if (match.end) return [];
  const { step, openedAtMs, dueAtMs, pausedAtMs, pauses, botTurns, botTurnsTaken } = match.turn;
  if (pausedAtMs !== undefined) return [{ step: `pause:${pauses}`, dueAtMs: pausedAtMs + MAX_PAUSE_MS }];

  const graceMs = Math.min(secondsFor(match.setup.timers, step.kind) * 1000, MAX_GRACE_MS);
  const close = { step: `close:${step.number}`, dueAtMs, graceMs };
  const pending: Deadline[] = [];
  const [next] = botTurns;
  if (next) pending.push({ step: `bots:${step.number}:${botTurnsTaken}`, dueAtMs: openedAtMs + next.afterMs });
  const absentUntilMs = graceEndsAtMs(match);
  if (absentUntilMs !== undefined) pending.push({ step: `absent:${step.number}`, dueAtMs: absentUntilMs });
  return [...pending, close].sort((one, other) => one.dueAtMs - other.dueAtMs);
}

export const clock: Required<Clock<Match, MatchEvent, Presets>> = {
  deadlines,
  expire(match, step, context) {
    const draft = new Draft(match, context);
    if (step.startsWith("bots:")) {
      draft.emit({ type: "BotTurnTaken" });
      const turn = required(match.turn.botTurns[0]);
      takeBotTurn(draft, turn);
      if (turn.task !== BotTask.SCHEME) finishIfPeopleReady(draft);
    } else if (step.startsWith("absent:")) {
      draft.emit({ type: "GraceEnded" });
      finishIfPeopleReady(draft);
    } else if (step.startsWith("close:")) {
      markAbsent(draft);
      finishStep(draft);
    } else {
      draft.emit({ type: "MatchResumed", atMs: context.nowMs });
    }
    return draft.events;
  },
  abort(match, _step, context) {
    const draft = new Draft(match, context);
    draft.emit({ type: "StepClosed" });
    end(draft, Outcome.ABORTED);
    return draft.events;
  },
  extend: (_step, dueAtMs) => ({ type: "DeadlineMoved", dueAtMs }),
};
