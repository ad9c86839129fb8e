import type { TurnReport } from "@orrery/protocol/runes/v1/report";
import { type Match, tableOf } from "./match/state.ts";

export interface Figures {
  readonly games: number;
  readonly finished: number;
  /** By seat. */
  readonly wins: readonly number[];
  readonly draws: number;
  readonly meanTurns: number;
  readonly longestTurns: number;
  /** The share of matches that the first seat began with its commonest first spell. */
  readonly commonestOpening: number;
  /** Of the spells cast, those that merged on at least one cell. */
  readonly mergingShare: number;
  /** Of the health lost to runes, that lost when an element struck in the very turn that a merge made it. */
  readonly mergeDamageShare: number;
}

/** Running totals over simulated matches. */
export class Tally {
  readonly #wins: number[];
  readonly #openings = new Map<string, number>();
  readonly #sums = { games: 0, draws: 0, turns: 0, longest: 0, casts: 0, merging: 0, damage: 0, mergeDamage: 0 };

  constructor(players: number) {
    this.#wins = new Array(players).fill(0);
  }

  /** One match, as it stood after each turn. */
  count(turns: readonly Match[]): void {
    const sums = this.#sums;
    const { ending, state } = turns.at(-1) as Match;
    for (const { report } of turns.map(tableOf)) if (report) this.#countTurn(report);
    const opening = tableOf(turns[1] as Match).report?.casts.find(({ seat }) => seat === 0)?.spellId ?? "";
    this.#openings.set(opening, (this.#openings.get(opening) ?? 0) + 1);
    sums.games++;
    sums.longest = Math.max(sums.longest, state.turn);
    const winner = ending?.seats.findIndex(({ won }) => won) ?? -1;
    if (winner >= 0) this.#wins[winner] = (this.#wins[winner] ?? 0) + 1;
    else if (ending) sums.draws++;
  }

  figures(): Figures {
    const { games, draws, turns, longest, casts, merging, damage, mergeDamage } = this.#sums;
    return {
      games,
      finished: this.#wins.reduce((sum, wins) => sum + wins, draws),
      wins: [...this.#wins],
      draws,
      meanTurns: ratio(turns, games),
      longestTurns: longest,
      commonestOpening: ratio(Math.max(0, ...this.#openings.values()), games),
      mergingShare: ratio(merging, casts),
      mergeDamageShare: ratio(mergeDamage, damage),
    };
  }

  #countTurn({ merges, firings, casts, hits }: TurnReport): void {
    const sums = this.#sums;
    const merged = new Set(merges.flatMap(({ cells }) => cells));
    const onAMerge = ({ cells }: { cells: readonly number[] }): boolean => cells.some((cell) => merged.has(cell));
    const made = new Set(firings.filter(onAMerge).map(({ element }) => element));
    sums.turns++;
    sums.casts += casts.length;
    sums.merging += casts.filter(onAMerge).length;
    for (const { elements, damage } of hits) {
      if (elements.length > 0) sums.damage += damage;
      if (elements.some((element) => made.has(element))) sums.mergeDamage += damage;
    }
  }
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((1000 * part) / whole) / 1000;
}
