import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { Casting, Spell } from "@orrery/protocol/runes/v1/spells";
import { BASES, componentsOf } from "./axes.ts";

export const FLOWERS_PER_BASE = 3;
const REGROWTH_TURNS = 3;
export const FULL_BLOOM: readonly number[] = new Array(BASES.length * FLOWERS_PER_BASE).fill(0);

/** `Mage.flowers`: the turns until each is back, or 0 in bloom. */
export type Flowers = readonly number[];

export interface Cost {
  readonly bases: readonly Element[];
  /** Flowers of each of the bases. */
  readonly each: number;
}

export function costOf(spell: Spell, casting: Casting): Cost {
  return { bases: componentsOf(spell.element), each: Math.max(1, spell.strength - casting.discount) };
}

/** The base element of the flower at this index. */
export function baseOfFlower(index: number): Element | undefined {
  return BASES[Math.floor(index / FLOWERS_PER_BASE)];
}

export function inBloom(flowers: Flowers, base: Element): number {
  const first = BASES.indexOf(base) * FLOWERS_PER_BASE;
  let count = 0;
  for (let index = first; index < first + FLOWERS_PER_BASE; index++) if (flowers[index] === 0) count++;
  return count;
}

export function canAfford(flowers: Flowers, { bases, each }: Cost): boolean {
  return bases.every((base) => inBloom(flowers, base) >= each);
}

/** Wilts the flowers of a cost, as far as they are in bloom. */
export function wilt(flowers: Flowers, { bases, each }: Cost): number[] {
  const next = [...flowers];
  for (const base of bases) {
    const first = BASES.indexOf(base) * FLOWERS_PER_BASE;
    for (let index = first, owed = each; owed > 0 && index < first + FLOWERS_PER_BASE; index++) {
      if (next[index] !== 0) continue;
      next[index] = REGROWTH_TURNS;
      owed--;
    }
  }
  return next;
}
