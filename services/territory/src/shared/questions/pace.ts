import type { Question } from "@orrery/protocol/territory/v1/content";
import type { PinnedQuestion } from "@orrery/protocol/territory/v1/journey_events";
import { keysOf, promptsOf } from "./keys.ts";

export type Pace = Pick<PinnedQuestion, "timePercent" | "seconds">;

/** Each is a share of the time for one choice, and comes on top of it. */
const EXTRA_PERCENT = { choice: 50, typed: 100, number: 200, picture: 50, page: 100 };
const PAGE_CHARACTERS = 500;

function answeringPercent(question: Question): number {
  return question.kind ? keysOf(question).reduce((sum, key) => sum + EXTRA_PERCENT[key.$case], 0) : 0;
}

/** It follows only from what a player is shown, so it tells nothing of the key. */
export function paceOf(question: Question): Pace {
  const { text, choices, seconds } = question;
  if (seconds) return { seconds };
  const morePages = Math.max(0, Math.ceil((text?.original.length ?? 0) / PAGE_CHARACTERS) - 1);
  const hasPicture = [text, ...choices, ...promptsOf(question)].some((each) => each?.picture);
  const extra = answeringPercent(question) + morePages * EXTRA_PERCENT.page + (hasPicture ? EXTRA_PERCENT.picture : 0);
  return extra > 0 ? { timePercent: 100 + extra } : {};
}

/** `usualMs` is what the quiz's difficulty and level allow for one choice. */
export function timeFor({ seconds, timePercent = 100 }: Pace = {}, usualMs: number): number {
  return seconds ? seconds * 1000 : Math.round((usualMs * timePercent) / 100);
}
