import type { Vector } from "../../src/shared/index.ts";

export const ATLAS_COLUMNS = 9;

/** Where each family starts in the atlas, with what is added to that. */
export const SPRITE = {
  /** The number of the `Terrain`. 0 is the darker bare ground. */
  terrain: 0,
  /** The place among the triples. */
  biome: 11,
  due: 19,
  laid: 20,
  merged: 21,
  /** `pointOf`. The origin is the rune that has no element. */
  glyph: 22,
  unknown: 49,
  cancelled: 50,
  /** The power, less 2. */
  power: 51,
  /** `wayOf`. */
  push: 53,
  /** The countdown, less 1. */
  countdown: 62,
} as const;

export function pointOf({ order, creation, spirit }: Vector): number {
  return 9 * Math.sign(order) + 3 * Math.sign(creation) + Math.sign(spirit) + 13;
}

export function wayOf(x: number, y: number): number {
  return 3 * Math.sign(y) + Math.sign(x) + 4;
}
