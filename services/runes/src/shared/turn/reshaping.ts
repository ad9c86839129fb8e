import { Terrain } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import { terrainAt } from "../arena.ts";
import { NOTHING } from "../axes.ts";
import { combine } from "../blend.ts";
import type { Effect } from "../effect.ts";
import { BIOMES } from "../effects.ts";
import { weathered } from "../terrain.ts";
import type { Draft } from "./draft.ts";
import type { Volley } from "./volley.ts";

/** On a cell that several would change, a dual outranks a triple, which outranks the spread of flames. */
export function reshape(draft: Draft, volleys: readonly Volley[]): void {
  draft.terrain = weathered(draft.before);
  const claims = new Map<number, Element[]>();
  for (const { effect, region } of volleys) {
    for (const cell of region) claims.set(cell, [...(claims.get(cell) ?? []), effect.element]);
  }
  for (const [cell, triples] of claims) {
    // Overlapping regions add up like runes, and leave a biome only where the sum is a triple.
    const biome = BIOMES.get(combine(triples));
    draft.biomes[cell] = biome?.element ?? NOTHING;
    if (biome) transform(draft, cell, biome);
  }
  for (const { effect, runes } of volleys) {
    if (!BIOMES.has(effect.element)) for (const { cell } of runes) transform(draft, cell, effect);
  }
}

function transform(draft: Draft, cell: number, effect: Effect): void {
  const terrain = effect.reshapes[terrainAt(draft.before, cell)];
  const wouldBury = terrain === Terrain.ROCK && draft.standing.some((mage) => mage.cell === cell);
  if (terrain && !wouldBury) draft.terrain[cell] = terrain;
}
