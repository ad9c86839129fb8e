import { BotTask } from "@orrery/protocol/deduction/v1/events";
import { StepKind } from "@orrery/protocol/deduction/v1/play";
import { graceEndsAtMs, isStillAway } from "./absence.ts";
import { takeBotTurn } from "./bots/turns.ts";
import { closeElection, firstStepOfDay } from "./day/election.ts";
import { closeLynch } from "./day/lynch.ts";
import { closeTwilight } from "./day/motions.ts";
import type { Draft } from "./draft.ts";
import { everyone, isDebate, seatAt } from "./match.ts";
import { dawn } from "./night/dawn.ts";
import { Night } from "./night/night.ts";
import { resolveActions, resolveReactions } from "./night/resolve.ts";
import { mightAnyoneActIn } from "./skips.ts";
import { type NextStep, openStep } from "./steps.ts";
import { endIfDecided } from "./victory.ts";

export function finishIfAllReady(draft: Draft): void {
  const { match } = draft;
  const isDone = (id: number): boolean => match.turn.choices[id]?.ready || isStillAway(match, seatAt(match, id));
  if (graceEndsAtMs(match) === undefined && everyone(match).every(isDone)) closeStep(draft);
}

/** Bots keep no table waiting, except in a debate, where people need the time to hear them. */
export function finishIfPeopleReady(draft: Draft): void {
  const { match } = draft;
  const isDone = (id: number): boolean =>
    match.turn.choices[id]?.ready ||
    isStillAway(match, seatAt(match, id)) ||
    (seatAt(match, id).bot && !isDebate(match.turn.step));
  if (graceEndsAtMs(match) === undefined && everyone(match).every(isDone)) finishStep(draft);
}

/** Closes the step whoever is ready. Bots that have not had their turn take it first. */
export function finishStep(draft: Draft): void {
  if (draft.match.turn.botTurns.length > 0) takeBotTurn(draft, { task: BotTask.CHOOSE, afterMs: 0 });
  closeStep(draft);
}

function closeStep(draft: Draft): void {
  draft.emit({ type: "StepClosed" });
  const next = resolveStep(draft);
  if (next) openStep(draft, next);
}

function wake(night: Night<Draft>): NextStep | undefined {
  dawn(night);
  return endIfDecided(night.draft) ? undefined : firstStepOfDay(night.draft.match);
}

/** Returns the next step, unless the match is over. */
function resolveStep(draft: Draft): NextStep | undefined {
  switch (draft.match.turn.step.kind) {
    case StepKind.NIGHT_ACTIONS:
      resolveActions(draft);
      if (mightAnyoneActIn(draft.match, StepKind.NIGHT_REACTIONS)) return { kind: StepKind.NIGHT_REACTIONS };
      return wake(new Night(draft, draft.match.night));
    case StepKind.NIGHT_REACTIONS:
      return wake(resolveReactions(draft));
    case StepKind.ELECTION:
    case StepKind.ELECTION_ROUND_2:
      return closeElection(draft);
    case StepKind.LYNCH:
    case StepKind.LYNCH_ROUND_2:
      return closeLynch(draft);
    default:
      closeTwilight(draft);
      return { kind: StepKind.NIGHT_ACTIONS };
  }
}
