import { defineSetting } from "#kit";
import type { Action } from "../run/moves.ts";

/** The moves that show each lesson to have been learnt. */
const LEARNT_BY: readonly (readonly Action["$case"][])[] = [
  ["playCard"],
  ["attack", "endTurn"],
  ["attack", "endTurn"],
  ["endTurn"],
  ["endTurn", "switchPosition"],
];

const learnt = defineSetting<string>("battleLessons", "0");

/** Its index, until all are learnt. */
export function currentLesson(): number | undefined {
  const lesson = Number(learnt.value);
  return lesson in LEARNT_BY ? lesson : undefined;
}

export function finishLesson(): void {
  learnt.value = String(Number(learnt.value) + 1);
}

export function learnFrom({ $case }: Action): void {
  if (LEARNT_BY[Number(learnt.value)]?.includes($case)) finishLesson();
}

export function restartLessons(): void {
  learnt.value = "0";
}
