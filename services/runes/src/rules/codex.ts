import type { Reward } from "@orrery/match/rules";
import { type Combination, Element } from "@orrery/protocol/runes/v1/elements";
import type { CombinationDiscovered } from "@orrery/protocol/runes/v1/events";
import type { TurnReport } from "@orrery/protocol/runes/v1/report";
import type { CodexEntry, GetCodexResponse } from "@orrery/protocol/runes/v1/runes";
import { frozen } from "@orrery/rules";
import { combine, ELEMENTS, nameOf } from "../shared/index.ts";
import { discoveryReward, voidReward } from "./rewards.ts";
import type { Table } from "./table.ts";

export type Discovery = ({ readonly type: "CombinationDiscovered" } & CombinationDiscovered) | Reward;

/** An element with itself counts. */
const PAIRS = (ELEMENTS.length * (ELEMENTS.length + 1)) / 2;

/** Tells one entry of a codex from another, as in `fire+water=creation`. */
export function combinationKey({ ingredients, result }: Combination): string {
  return `${ingredients.map(nameOf).join("+")}=${result === Element.UNSPECIFIED ? "nothing" : nameOf(result)}`.toLowerCase();
}

/** Two elements that gave what they give on their own, which a rune of several layers may not. */
function isPlainPair({ ingredients, result }: Combination): boolean {
  return ingredients.length === 2 && combine(ingredients) === result;
}

/** What each player combined for the first time at this table, and what that pays. */
export function discoveries(table: Table, report: TurnReport, atMs: number): Discovery[] {
  const events: Discovery[] = [];
  for (const { seat, playerId, bot } of table.arena.mages) {
    if (bot || !report.merges.some(({ seats }) => seats.includes(seat))) continue;
    const known = [...(table.combinations[seat] ?? [])];
    const keys = new Set(known.map(combinationKey));
    for (const { combination, seats } of report.merges) {
      // What a Void absorbs combines with nothing.
      if (!combination || !seats.includes(seat) || combination.ingredients.includes(Element.VOID)) continue;
      const key = combinationKey(combination);
      if (keys.has(key)) continue;
      events.push({ type: "CombinationDiscovered", playerId, combination, atMs });
      if (isPlainPair(combination)) events.push(discoveryReward(playerId, key));
      if (combination.result === Element.VOID && known.every(({ result }) => result !== Element.VOID))
        events.push(voidReward(playerId));
      known.push(combination);
      keys.add(key);
    }
  }
  return events;
}

export const EMPTY_CODEX: GetCodexResponse = { entries: [], pairsFound: 0, pairsTotal: PAIRS };

/** A player's codex from their discoveries, in any order and with repeats. None of them may be in the `earlier` one. */
export function codexView(found: readonly CombinationDiscovered[], earlier = EMPTY_CODEX): GetCodexResponse {
  const added = new Map<string, CodexEntry>();
  let { pairsFound } = earlier;
  for (const { combination, atMs } of found.toSorted((one, other) => one.atMs - other.atMs)) {
    if (!combination || added.has(combinationKey(combination))) continue;
    added.set(combinationKey(combination), frozen({ combination, discoveredAtMs: atMs }));
    if (isPlainPair(combination)) pairsFound++;
  }
  return { entries: [...earlier.entries, ...added.values()], pairsFound, pairsTotal: PAIRS };
}
