import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { Casting } from "@orrery/protocol/runes/v1/spells";
import { PLAIN_CASTING } from "./aiming.ts";
import { terrainAt } from "./arena.ts";
import { NOTHING } from "./axes.ts";
import { death } from "./biomes/death.ts";
import { entropy } from "./biomes/entropy.ts";
import { life } from "./biomes/life.ts";
import { madness } from "./biomes/madness.ts";
import { maelstrom } from "./biomes/maelstrom.ts";
import { preservation } from "./biomes/preservation.ts";
import { purity } from "./biomes/purity.ts";
import { ruin } from "./biomes/ruin.ts";
import { acid } from "./duals/acid.ts";
import { decay } from "./duals/decay.ts";
import { earth } from "./duals/earth.ts";
import { fire } from "./duals/fire.ts";
import { force } from "./duals/force.ts";
import { frost } from "./duals/frost.ts";
import { growth } from "./duals/growth.ts";
import { phantom } from "./duals/phantom.ts";
import { quake } from "./duals/quake.ts";
import { stasis } from "./duals/stasis.ts";
import { storm } from "./duals/storm.ts";
import { water } from "./duals/water.ts";
import type { Biome, Effect, Impact } from "./effect.ts";
import type { Board } from "./field.ts";
import { TERRAIN_RULES } from "./terrain.ts";

const duals = [fire, frost, earth, quake, storm, stasis, water, acid, growth, decay, phantom, force];
const biomes = [life, death, preservation, ruin, purity, madness, entropy, maelstrom];

export const BIOMES: ReadonlyMap<Element, Biome> = new Map(biomes.map((biome) => [biome.element, biome]));
/** Of every dual and triple. */
export const EFFECTS: ReadonlyMap<Element, Effect> = new Map(
  [...duals, ...biomes].map((effect) => [effect.element, effect]),
);

export function biomeAt(board: Board, cell: number): Biome | undefined {
  return BIOMES.get(board.biomes[cell] ?? NOTHING);
}

export function castingAt(board: Board, cell: number): Casting {
  return { ...PLAIN_CASTING, ...TERRAIN_RULES[terrainAt(board, cell)]?.casting, ...biomeAt(board, cell)?.casting };
}

/** What the terrain and the biome do to a mage on this cell, each turn. */
export function standingAt(board: Board, cell: number): Impact[] {
  const impacts = [TERRAIN_RULES[terrainAt(board, cell)]?.standing, biomeAt(board, cell)?.standing];
  return impacts.filter((impact) => impact !== undefined);
}
