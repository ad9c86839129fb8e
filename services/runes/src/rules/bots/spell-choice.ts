import type { Choice, Rune } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { Spell } from "@orrery/protocol/runes/v1/spells";
import type { Random } from "@orrery/rules";
import {
  costOf,
  distance,
  elementLaid,
  elementOf,
  FLOWERS_PER_BASE,
  facingOf,
  footprint,
  inBloom,
  merge,
  neighboursOf,
  rangeOf,
  rankOf,
  STILL,
  shifted,
} from "../../shared/index.ts";
import { nearestRival, type Sight } from "./sight.ts";
import { Stakes } from "./stakes.ts";

const FLOWER_WORTH = 0.04;
/** Enough to vary a bot's spells, and too little to make it miss a good one. */
const WHIM = 0.1;
const RUNE_TARGETS = 5;
const NO_CAST: Cast = { spellId: "", target: 0, score: 0 };

/** What laying one element on one rune changes. */
interface Gain {
  readonly worth: number;
  /** It makes or unmakes a triple, whose neighbours' bursts overlap its own. */
  readonly wide: boolean;
}

export interface Cast extends Pick<Choice, "spellId" | "target"> {
  readonly score: number;
}

/**
 * Each spell at its best target, the best first. Countering and combining are one calculation: what the cell is worth
 * after the merge, less what it was worth before.
 */
export function rankCasts(sight: Sight, destination: number, seesMerges: boolean, random: Random): Cast[] {
  const { self, casting, arena } = sight;
  const stakes = new Stakes(sight, destination);
  const targets = targetsOf(sight, destination, random);
  const isOpening = sight.turn === 1;
  const casts: Cast[] = isOpening ? [] : [NO_CAST];
  for (const spell of sight.affordable) {
    const { bases, each } = costOf(spell, casting);
    const appeal = WHIM * random.fraction() - FLOWER_WORTH * bases.length * each;
    const appraise = appraiser(sight, stakes, spell, seesMerges);
    const range = rangeOf(spell, casting);
    let best: Cast | undefined;
    for (const target of isOpening ? [towardsNearest(sight, range), ...targets] : targets) {
      if (distance(self.cell, target, arena.size) > range) continue;
      const score = appeal + appraise(footprint(spell, { origin: self.cell, target, size: arena.size }));
      if (!best || score > best.score) best = { spellId: spell.spellId, target, score };
    }
    if (best) casts.push(best);
  }
  return casts.length > 0 ? casts.sort((one, other) => other.score - one.score) : [NO_CAST];
}

/** As far as a spell reaches, on the way to the nearest rival. */
function towardsNearest(sight: Sight, range: number): number {
  const { size } = sight.arena;
  const goal = nearestRival(sight)?.cell ?? sight.self.cell;
  let cell = sight.self.cell;
  for (let left = range; left > 0 && cell !== goal; left--) {
    cell = shifted(cell, facingOf({ origin: cell, target: goal, size }), size) ?? cell;
  }
  return cell;
}

function targetsOf(sight: Sight, destination: number, random: Random): Set<number> {
  const { arena, self, rivals } = sight;
  const within = (cell: number, steps: number) => (mage: { cell: number }) =>
    distance(cell, mage.cell, arena.size) <= steps;
  const nearest = nearestRival(sight);
  const telling = arena.runes.filter(({ cell }) => rivals.some(within(cell, 3)) || within(cell, 3)(self));
  return new Set([
    destination,
    ...rivals.map(({ cell }) => cell),
    ...(nearest ? neighboursOf(nearest.cell, arena.size) : []),
    ...random
      .shuffled(telling)
      .slice(0, RUNE_TARGETS)
      .map(({ cell }) => cell),
  ]);
}

function appraiser(
  sight: Sight,
  stakes: Stakes,
  spell: Spell,
  seesMerges: boolean,
): (cells: readonly number[]) => number {
  const element = elementLaid(spell, sight.casting);
  const gains = new Map<number, Gain>();
  const gainOn = (cell: number): Gain => {
    const rune = seesMerges ? stakes.runes.get(cell) : undefined;
    if (rune) return mergeGain(sight, stakes, rune, element, spell.delay);
    return { worth: stakes.worth(cell, element, 1, spell.delay), wide: false };
  };
  return (cells) => {
    let [narrow, bestWide, worstWide] = [0, 0, 0];
    for (const cell of cells) {
      const gain = gains.get(cell) ?? gainOn(cell);
      gains.set(cell, gain);
      if (!gain.wide) narrow += gain.worth;
      else if (gain.worth > 0) bestWide = Math.max(bestWide, gain.worth);
      else worstWide = Math.min(worstWide, gain.worth);
    }
    return narrow + bestWide + worstWide + stakes.trapWorth(cells, element) / (spell.delay - 1);
  };
}

function mergeGain({ self }: Sight, stakes: Stakes, rune: Rune, element: Element, delay: number): Gain {
  const merged = merge(rune.cell, rune, [{ cell: rune.cell, seat: self.seat, element, delay, push: STILL }]);
  const result = merged && elementOf(merged);
  const rank = result ? rankOf(result) : 0;
  const recharged = result && rank === 1 ? FLOWERS_PER_BASE - inBloom(self.flowers, result) : 0;
  return {
    worth: stakes.worthOf(merged) - stakes.worthOf(rune) + FLOWER_WORTH * recharged,
    wide: rank === 3 || rankOf(elementOf(rune)) === 3,
  };
}
