import { AttemptStatus } from "@orrery/protocol/territory/v1/play";
import type { HelpGiven } from "@orrery/protocol/territory/v1/team_events";
import { HELP_MS } from "../shared/helping.ts";
import { MOST_MISTAKES } from "../shared/index.ts";
import type { AttemptState, Journey, JourneyEvent } from "./journey-state.ts";
import type { Run } from "./mini-games.ts";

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

/** Alone, the run would have ended. Help comes unasked, so a life that is left unused must not cost a rank. */
export function usedGivenLife({ helperIds = [] }: AttemptState, { replayed }: Run): boolean {
  return helperIds.length > 0 && replayed !== undefined && "mistakes" in replayed && replayed.mistakes >= MOST_MISTAKES;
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
