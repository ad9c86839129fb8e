import type { Attribute } from "@orrery/protocol/battle/v1/cards";
import { DayOpened } from "@orrery/protocol/battle/v1/events";
import { accept, type Decider, type MessageOf } from "@orrery/rules";
import { ATTRIBUTES } from "../shared/stars/index.ts";
import type { Content } from "./content.ts";

export const DAY_MS = 24 * 60 * 60 * 1000;
export const PAIRS: readonly Attribute[][] = ATTRIBUTES.flatMap((first, index) =>
  ATTRIBUTES.slice(index + 1).map((second) => [first, second]),
);
/** Shares no factor with the 15 pairs, so each comes round once in 15 days. */
const PAIR_STRIDE = 7;
/** For a start or a move that was decided just before midnight to reach the log, and for clocks that differ. */
const SETTLING_MS = 5 * 60 * 1000;

export function dayOf(atMs: number): number {
  return Math.floor(atMs / DAY_MS);
}

/** A daily run takes moves until the end of the day after its own, so that one left open cannot seal replays for ever. */
export function closingOf(day: number): number {
  return (day + 2) * DAY_MS;
}

/** Whether the replays of a day's runs would tell of a run that can still be played. Other runs have day 0. */
export function sealOf(day: number, nowMs: number): "sealed" | "while played" | "open" {
  const settledMs = nowMs - SETTLING_MS;
  if (dayOf(settledMs) <= day) return "sealed";
  return settledMs < closingOf(day) ? "while played" : "open";
}

export function pairOfDay(day: number): Attribute[] {
  return PAIRS[(day * PAIR_STRIDE) % PAIRS.length] as Attribute[];
}

export interface DailyTerms {
  readonly attributes: Attribute[];
  readonly difficulty: number;
}

export function dailyTerms(day: number, { tuning }: Content): DailyTerms {
  return { attributes: pairOfDay(day), difficulty: tuning.dailyDifficulty };
}

export const DAY_EVENTS = { DayOpened };
export type DayEvent = MessageOf<typeof DAY_EVENTS>;
export type DayCommand = { readonly type: "OpenDay"; readonly contentHash: string; readonly rulesHash: string };

/** The first player of a day fixes its seed, its content and its rules for everyone. */
export const dayRules: Decider<DayOpened, DayCommand, DayEvent> = {
  initial: { seed: "", contentHash: "", rulesHash: "" },
  decide: (day, { contentHash, rulesHash }, { random }) =>
    day.seed ? accept() : accept({ type: "DayOpened", seed: random.token(), contentHash, rulesHash }),
  evolve: (_, { seed, contentHash, rulesHash }) => ({ seed, contentHash, rulesHash }),
};
