import { BotTask } from "@orrery/protocol/deduction/v1/events";
import { StepKind } from "@orrery/protocol/deduction/v1/play";
import { graceEndsAtMs, isStillAway } from "./absence.ts";
import { isTalk } from "./bots/agenda.ts";
import { takeBotTurn } from "./bots/turns.ts";
import { closeElection, firstStepOfDay } from "./day/election.ts";
import { closeLynch } from "./day/lynch.ts";
import { closeTwilight } from "./day/motions.ts";
import type { Draft } from "./draft.ts";
import { everyone, type Seat, seatAt } from "./match.ts";
import { dawn } from "./night/dawn.ts";
import { Night } from "./night/night.ts";
import { resolveActions, resolveReactions } from "./night/resolve.ts";
import { mightAnyoneActIn } from "./skips.ts";
import { type NextStep, openStep } from "./steps.ts";
import { endIfDecided } from "./victory.ts";

/** Bots keep no table waiting, once they have had their say. */
export function finishIfPeopleReady(draft: Draft): void {
  const { match } = draft;
  if (match.turn.botTurns.some(isTalk) || graceEndsAtMs(match) !== undefined) return;
  const isDone = (seat: Seat): boolean => seat.bot || match.turn.choices[seat.id]?.ready || isStillAway(match, seat);
  if (everyone(match).every((id) => isDone(seatAt(match, id)))) finishStep(draft);
}

/** Closes the step whoever is ready. Bots that have not had their turn take it first. */
export function finishStep(draft: Draft): void {
  takeBotTurn(draft, { task: BotTask.CHOOSE, afterMs: 0 });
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
