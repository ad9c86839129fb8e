import { Outcome, Verdict } from "@orrery/protocol/deduction/v1/journal";
import type { Match } from "../../rules/index.ts";

export interface Summary {
  readonly games: number;
  readonly finished: number;
  readonly wins: { readonly village: number; readonly wolves: number; readonly sect: number };
  readonly draws: number;
  /** The day on which, or at whose dawn, the median game ended. */
  readonly medianDay: number;
  /** Games in which at most two seemed to die in night 1. */
  readonly gentleFirstNights: number;
  /** Games that held a lynch, and those whose first ended in a death with no second round. */
  readonly firstLynches: { readonly held: number; readonly inOneRound: number };
  /** How often each power was chosen. */
  readonly powers: Record<string, number>;
  /** How many died of each cause. */
  readonly causes: Record<string, number>;
}

function countIn(counts: Record<string, number>, key: string): void {
  counts[key] = (counts[key] ?? 0) + 1;
}

export class Statistics {
  readonly #outcomes: (Outcome | undefined)[] = [];
  readonly #days: number[] = [];
  readonly #powers: Record<string, number> = {};
  readonly #causes: Record<string, number> = {};
  readonly #firstLynches = { held: 0, inOneRound: 0 };
  #gentleFirstNights = 0;

  add({ end, turn, journal, closed }: Match): void {
    this.#outcomes.push(end?.ending?.outcome);
    this.#days.push(turn.step.day);
    const firstDawn = journal.find(({ entry }) => entry.fact?.$case === "dawn")?.entry.fact;
    if (firstDawn?.$case === "dawn" && firstDawn.value.seats.length <= 2) this.#gentleFirstNights++;
    const firstLynch = journal.find(({ entry }) => entry.fact?.$case === "tally" && entry.fact.value.lynch === 1)?.entry
      .fact;
    if (firstLynch?.$case === "tally") {
      this.#firstLynches.held++;
      if (firstLynch.value.verdict === Verdict.CHOSEN) this.#firstLynches.inOneRound++;
    }
    for (const { entry } of journal) {
      if (entry.fact?.$case === "killed") for (const cause of entry.fact.value.causes) countIn(this.#causes, cause);
    }
    for (const { deeds } of closed) {
      for (const { action } of deeds) if (action) countIn(this.#powers, action.power);
    }
  }

  summary(): Summary {
    const count = (...outcomes: (Outcome | undefined)[]): number =>
      this.#outcomes.filter((one) => outcomes.includes(one)).length;
    const games = this.#outcomes.length;
    return {
      games,
      finished: games - count(undefined),
      wins: { village: count(Outcome.VILLAGE), wolves: count(Outcome.WOLVES), sect: count(Outcome.SECT) },
      draws: count(Outcome.NOBODY_LEFT, Outcome.STALEMATE),
      medianDay: this.#days.toSorted((one, other) => one - other)[Math.floor((games - 1) / 2)] ?? 0,
      gentleFirstNights: this.#gentleFirstNights,
      firstLynches: this.#firstLynches,
      powers: this.#powers,
      causes: this.#causes,
    };
  }
}
