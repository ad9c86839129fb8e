import type { CheckTableResponse, GetCatalogueResponse } from "@orrery/protocol/deduction/v1/deduction";
import {
  HouseRules,
  type Problem,
  ProblemKind,
  type Role,
  type TableSettings,
  type Timers,
} from "@orrery/protocol/deduction/v1/table";
import type { Random } from "@orrery/rules";
import { ROLES } from "../roles/index.ts";
import { deckProblems, problem, summarise } from "./deck.ts";
import { drawDeck, type Presets, publicPreset, sampleDeck } from "./preset.ts";
import { MAX_STEP_SECONDS, MIN_STEP_SECONDS, PACES, TIMER_FIELDS, withStandardTimers } from "./timers.ts";

export const MIN_SEATS = 6;
export const MAX_SEATS = 24;
export const DEFAULT_PRESET = "standard";
/** One for each seat of the largest table, which is as good as no limit. */
export const MAX_USES = MAX_SEATS;
/** A deck builder may overshoot and still be told everything else. Past this, only the size is looked at. */
const MAX_CARDS_CHECKED = 4 * MAX_SEATS;

/** Settings with every gap filled. */
export interface TablePlan {
  readonly deck: readonly Role[];
  readonly houseRules: HouseRules;
  readonly timers: Timers;
  readonly problems: Problem[];
}

/** Without a lot, a preset's deck is only good for its summary. */
export function planTable(
  presets: Presets,
  seats: number,
  settings: TableSettings | undefined,
  lot?: Random,
): TablePlan {
  const name = settings?.preset || DEFAULT_PRESET;
  const preset = presets.find((candidate) => candidate.name === name && candidate.seats === seats);
  const drawn = preset && (lot ? drawDeck(preset, lot) : sampleDeck(preset));
  const deck = settings?.deck.length ? settings.deck : (drawn ?? []);
  const houseRules = HouseRules.create(settings?.houseRules ?? preset?.houseRules);
  const timers = withStandardTimers(settings?.timers);

  const problems = seatProblems(seats);
  if (problems.length === 0 && !preset) {
    const names = [...new Set(presets.map((known) => known.name))].join(" and ");
    problems.push(problem(ProblemKind.UNKNOWN_PRESET, `There is no such preset; there are ${names}`));
  }
  if (deck.length > MAX_CARDS_CHECKED) {
    problems.push(
      problem(ProblemKind.WRONG_DECK_SIZE, "The deck has far too many cards", { found: deck.length, limit: seats }),
    );
  } else if (deck.length > 0) {
    problems.push(...deckProblems(deck, seats));
  }
  problems.push(...timerProblems(timers), ...limitProblems(houseRules));
  return { deck: deck.slice(0, MAX_CARDS_CHECKED), houseRules, timers, problems };
}

export function checkTable(presets: Presets, seats: number, settings: TableSettings | undefined): CheckTableResponse {
  const { deck, problems } = planTable(presets, seats, settings);
  return { problems, deck: summarise(deck) };
}

export function catalogue(presets: Presets): GetCatalogueResponse {
  const roles = ROLES.map(({ id, family, camp, maxDealt, powers }) => ({
    role: id,
    family,
    camp,
    dealt: maxDealt !== 0,
    powers: powers.map((power) => power.id),
  }));
  return { presets: presets.map(publicPreset), paces: PACES, roles };
}

function seatProblems(found: number): Problem[] {
  const message = `Lycantyr is for ${MIN_SEATS} to ${MAX_SEATS} players or bots, not ${found}`;
  if (found < MIN_SEATS) return [problem(ProblemKind.TOO_FEW_SEATS, message, { found, limit: MIN_SEATS })];
  if (found > MAX_SEATS) return [problem(ProblemKind.TOO_MANY_SEATS, message, { found, limit: MAX_SEATS })];
  return [];
}

function timerProblems(timers: Timers): Problem[] {
  return TIMER_FIELDS.flatMap((field) => {
    const found = timers[field];
    const limit = Math.min(Math.max(found, MIN_STEP_SECONDS), MAX_STEP_SECONDS);
    if (found === limit) return [];
    const message = `A step lasts from ${MIN_STEP_SECONDS} seconds to a day, and ${field} is ${found}`;
    return problem(ProblemKind.TIMER_OUT_OF_RANGE, message, { field, found, limit });
  });
}

function limitProblems(rules: HouseRules): Problem[] {
  return (["reveal", "corrupt", "shoot", "sacrifice"] as const).flatMap((field) => {
    const found = rules[field]?.uses ?? 0;
    if (found <= MAX_USES) return [];
    const message = `A limit is ${MAX_USES} uses at most, or none at all, and ${field} has ${found}`;
    return problem(ProblemKind.TOO_MANY_USES, message, { field, found, limit: MAX_USES });
  });
}
