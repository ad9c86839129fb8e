import { AttemptStatus } from "@orrery/protocol/territory/v1/play";
import type { HelpGiven } from "@orrery/protocol/territory/v1/team_events";
import { HELP_MS } from "../shared/helping.ts";
import type { AttemptState, Journey, JourneyEvent } from "./journey-state.ts";

export type ReceiveHelp = { readonly type: "ReceiveHelp" } & Pick<HelpGiven, "matchId" | "helperId">;

/** Help that comes after the part has ended is let go. */
export function receiveHelp({ attempt }: Journey, { matchId, helperId }: ReceiveHelp): JourneyEvent[] {
  const isOpen = attempt?.pinned.matchId === matchId && attempt.status === AttemptStatus.PLAYING;
  return isOpen && !attempt.helperIds?.includes(helperId) ? [{ type: "HelpReceived", helperId }] : [];
}

/** It moves only the deadline, so the time bonus is what it would have been alone. */
export function withMoreTime<Question extends { dueAtMs: number }>(question: Question, helpers = 0): Question {
  return helpers === 0 ? question : { ...question, dueAtMs: question.dueAtMs + helpers * HELP_MS };
}

export function helped(
  { pinned, open, helperIds: before = [] }: AttemptState,
  helperId: string,
): Partial<AttemptState> {
  const helperIds = [...before, helperId];
  const { challenge } = pinned;
  if (challenge?.$case !== "miniGame") return { helperIds, open: open && withMoreTime(open, 1) };
  const setup = challenge.value.setup && { ...challenge.value.setup, spareLives: helperIds.length };
  return { helperIds, pinned: { ...pinned, challenge: { ...challenge, value: { ...challenge.value, setup } } } };
}
