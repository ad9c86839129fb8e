import { Power } from "@orrery/protocol/deduction/v1/play";
import { everyone, type Match, type Seat } from "../match.ts";
import type { Options, PowerRule } from "../role.ts";
import { AT_NIGHT, aimAt, anyOther, BEFORE_DAWN, IN_ELECTION, IN_LYNCH } from "./kit.ts";

function candidates(match: Match): number[] {
  const { step } = match.turn;
  return step.candidates.length > 0 ? step.candidates : everyone(match);
}

export function accusable(match: Match, voter: Seat): Options | undefined {
  return match.turn.step.plea ? undefined : { targets: candidates(match).filter((id) => id !== voter.id) };
}

export const elect: PowerRule = {
  id: Power.ELECT,
  steps: IN_ELECTION,
  ballot: "secret",
  options: (match) => ({ targets: candidates(match) }),
  bot: (mind, { targets }) => aimAt(mind.favourite(targets)),
};

export const lynch: PowerRule = {
  id: Power.LYNCH,
  steps: IN_LYNCH,
  ballot: "secret",
  options: accusable,
  bot: (mind, { targets }) => aimAt(mind.accused(targets)),
};

export const suspect: PowerRule = {
  id: Power.SUSPECT,
  steps: [...AT_NIGHT, ...BEFORE_DAWN],
  ballot: "secret",
  options: anyOther,
  bot: (mind, { targets }) => aimAt(mind.anyStranger(targets)),
};
