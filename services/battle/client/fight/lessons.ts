import { defineSetting } from "#kit";
import type { Action } from "../run/moves.ts";

const ADVISED_TURNS = 5;

const turnsAdvised = defineSetting<string>("battleLessons", "0");

export function wantsAdvice(): boolean {
  return Number(turnsAdvised.value) < ADVISED_TURNS;
}

export function finishLessons(): void {
  turnsAdvised.value = String(ADVISED_TURNS);
}

export function learnFrom({ $case }: Action): void {
  if ($case === "endTurn" && wantsAdvice()) turnsAdvised.value = String(Number(turnsAdvised.value) + 1);
}

export function restartLessons(): void {
  turnsAdvised.value = "0";
}
