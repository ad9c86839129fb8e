import { AttemptStatus, ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { accept, type Context, type Decider, type Decision, refuse } from "@orrery/rules";
import type { Refereeing } from "./challenge-rules.ts";
import { type CheckInAtCell, checkInAtCell, type LetPast, letPast } from "./check-ins.ts";
import { evolveJourney } from "./evolve-journey.ts";
import { type ReceiveHelp, receiveHelp } from "./helping.ts";
import {
  type AttemptState,
  type Journey,
  type JourneyEvent,
  kindOf,
  NEW_JOURNEY,
  pinnedQuiz,
  RULES_VERSION,
} from "./journey-state.ts";
import { judgeRun, MINI_GAME_RULES_VERSION, type Run, usedGivenLife } from "./mini-games.ts";
import { type LeavePlace, leavePlace, PLACE_MOVED, shareAfterLeaving, type TakePlace, takePlace } from "./places.ts";
import { answer, next, timeAllowed, timeOut } from "./quiz.ts";
import type { Given } from "./responses.ts";
import { settle } from "./settlement.ts";
import { type ShareVictory, shareVictory } from "./sharing.ts";
import { abandon, type StartAttempt, type StartPart, startAttempt, startPart } from "./starting.ts";
import { type CountOffline, countOffline, issueTicket } from "./tickets.ts";
import type { World } from "./world.ts";

export type Move =
  | ({ readonly type: "AnswerQuestion"; attemptId: string; questionNumber: number } & Given)
  | { readonly type: "NextQuestion"; attemptId: string; questionNumber: number }
  | { readonly type: "SubmitRun"; attemptId: string; run: Run }
  | { readonly type: "AbandonAttempt"; attemptId: string };

export type JourneyCommand =
  | Move
  | StartAttempt
  | StartPart
  | ShareVictory
  | ReceiveHelp
  | CountOffline
  | CheckInAtCell
  | LetPast
  | LeavePlace
  | TakePlace
  | { readonly type: "LeavePart"; matchId: string }
  | { readonly type: "IssueTicket"; world: World };

function finishRun(journey: Journey, attempt: AttemptState, run: Run, nowMs: number): Decision<JourneyEvent> {
  const { pinned } = attempt;
  const outcome = judgeRun(journey, run, { availableMs: nowMs - pinned.startedAtMs, nowMs });
  if ("code" in outcome) return outcome;
  return accept(...settle(journey, pinned, { ...outcome, unranked: usedGivenLife(attempt, run) }));
}

function move(journey: Journey, command: Move, context: Context<Refereeing>): Decision<JourneyEvent> {
  const { nowMs } = context;
  const { attempt } = journey;
  if (attempt?.pinned.attemptId !== command.attemptId) {
    return refuse("attempt_not_found", "That is not your latest attempt in this world.");
  }
  if (attempt.status !== AttemptStatus.PLAYING) return refuse("attempt_over", "That attempt is over.");
  if (command.type === "AbandonAttempt") return accept(...abandon(journey));
  const isQuiz = kindOf(attempt.pinned) === ChallengeKind.QUIZ;
  if (command.type === "SubmitRun") {
    return isQuiz
      ? refuse("invalid_inputs", "That attempt is a quiz.")
      : finishRun(journey, attempt, command.run, nowMs);
  }
  if (!isQuiz) return refuse("invalid_question", "That attempt is a mini-game.");
  return command.type === "AnswerQuestion"
    ? answer(journey, attempt, command, context)
    : next(attempt, command.questionNumber, nowMs);
}

function decide(journey: Journey, command: JourneyCommand, context: Context<Refereeing>): Decision<JourneyEvent> {
  if (command.type === "LeavePlace") return leavePlace(journey, command);
  if (command.type === "TakePlace") return takePlace(journey, command);
  // What a team sends must not be refused, and finds no attempt to change.
  if (journey.movedTo && command.type !== "LeavePart" && command.type !== "ReceiveHelp") {
    return command.type === "ShareVictory" ? accept(...shareAfterLeaving(journey, command)) : PLACE_MOVED;
  }
  switch (command.type) {
    case "StartAttempt":
      return startAttempt(journey, command, context);
    case "StartPart":
      return startPart(journey, command, context);
    case "ReceiveHelp":
      return accept(...receiveHelp(journey, command));
    case "LeavePart":
      return accept(...(journey.attempt?.pinned.matchId === command.matchId ? abandon(journey) : []));
    case "ShareVictory":
      return accept(...shareVictory(journey, command));
    case "CheckInAtCell":
      return checkInAtCell(journey, command);
    case "LetPast":
      return letPast(journey, command);
    case "IssueTicket":
      return accept(...issueTicket(journey, command.world, context));
    case "CountOffline":
      return countOffline(journey, command, context);
    default:
      return move(journey, command, context);
  }
}

function understands({ attempt, tickets }: Journey): boolean {
  const { rulesVersion = 0, challenge } = attempt?.pinned ?? {};
  const miniGameRulesVersion = (challenge?.$case === "miniGame" && challenge.value.setup?.rulesVersion) || 0;
  return [{ rulesVersion, miniGameRulesVersion }, ...tickets.map(({ issued }) => issued)].every(
    (pins) => pins.rulesVersion <= RULES_VERSION && pins.miniGameRulesVersion <= MINI_GAME_RULES_VERSION,
  );
}

export const journeyRules: Decider<Journey, JourneyCommand, JourneyEvent, Refereeing> = {
  initial: NEW_JOURNEY,
  decide,
  evolve: evolveJourney,
  clock: {
    deadlines({ attempt }) {
      if (!attempt?.open) return [];
      const { number, dueAtMs } = attempt.open;
      return [
        { step: `${attempt.pinned.attemptId}:${number}`, dueAtMs, graceMs: timeAllowed(pinnedQuiz(attempt), number) },
      ];
    },
    expire: (journey, _step, context) => timeOut(journey, context),
    abort: abandon,
    extend: (_step, dueAtMs) => ({ type: "DeadlineExtended", dueAtMs }),
  },
  understands,
};
