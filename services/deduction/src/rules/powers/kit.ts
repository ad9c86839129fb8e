import { type Action, type Power, StepKind } from "@orrery/protocol/deduction/v1/play";
import { Camp, District, type Limit } from "@orrery/protocol/deduction/v1/table";
import { required } from "../lists.ts";
import { type Match, others, type Seat } from "../match.ts";
import type { Options, Picks } from "../role.ts";

export const AT_NIGHT = [StepKind.NIGHT_ACTIONS];
export const BEFORE_DAWN = [StepKind.NIGHT_REACTIONS];
export const IN_ELECTION = [StepKind.ELECTION, StepKind.ELECTION_ROUND_2];
export const IN_LYNCH = [StepKind.LYNCH, StepKind.LYNCH_ROUND_2];
export const BY_DAY = [...IN_ELECTION, ...IN_LYNCH, StepKind.TWILIGHT];

/** A wolf spends the night either with the pack or on patrol. */
export const ERRAND = "errand";

export const CAMPS = [Camp.VILLAGE, Camp.WOLVES, Camp.SECT];
export const DISTRICTS = [District.HOTELDEVILLE, District.AUBERGE, District.EGLISE, District.MARCHE, District.MOULIN];

export function anyOther(match: Match, holder: Seat): Options {
  return { targets: others(match, holder) };
}

export function targetOf(action: Action): number {
  return required(action.targets[0]);
}

export function timesUsed(seat: Seat, ...powers: Power[]): number {
  return seat.uses.filter((use) => powers.includes(required(use.action).power)).length;
}

export function usedOn(day: number, seat: Seat, ...powers: Power[]): Action | undefined {
  return seat.uses.find((use) => use.day === day && powers.includes(required(use.action).power))?.action;
}

export function usedToday(match: Match, seat: Seat, ...powers: Power[]): boolean {
  return usedOn(match.turn.step.day, seat, ...powers) !== undefined;
}

export function isEvenDay(match: Match): boolean {
  return match.turn.step.day % 2 === 0;
}

export function allowsToday(match: Match, limit: Limit | undefined): boolean {
  return !limit?.evenOnly || isEvenDay(match);
}

export function leftUnder(limit: Limit | undefined, seat: Seat, ...powers: Power[]): number | undefined {
  return limit?.uses ? limit.uses - timesUsed(seat, ...powers) : undefined;
}

/** A bot's pick of these targets, or a pass if it found none for one of them. */
export function aimAt(...targets: (number | undefined)[]): Picks | undefined {
  return targets.every((target) => target !== undefined) ? { targets } : undefined;
}
