import { type Field, type Rune, type Terrain, terrainFromJSON, terrainToNumber } from "@orrery/protocol/runes/v1/arena";
import { type Element, elementFromJSON, elementToNumber } from "@orrery/protocol/runes/v1/elements";
import { MAX_PUSH } from "./rune.ts";

/** The ground and the runes on it. */
export interface Board {
  readonly size: number;
  /** By cell. */
  readonly terrain: readonly Terrain[];
  /** By cell: a triple element, or `NOTHING`. */
  readonly biomes: readonly Element[];
  /** In the order of their cells. */
  readonly runes: readonly Rune[];
}

/** The largest sum on an axis that a texel holds. */
export const MAX_SUM = 127;
const SUM_BIAS = MAX_SUM + 1;
const PUSH_BIAS = MAX_PUSH + 1;
const CHANNELS = 4;
const HALF_BYTE = 16;
const NO_PUSH = PUSH_BIAS + HALF_BYTE * PUSH_BIAS;

/** The layout is that of `Field` in arena.proto. */
export function writeField({ size, terrain, biomes, runes }: Board): Field {
  const lowerHalf = size * size * CHANNELS;
  const texels = new Uint8Array(2 * lowerHalf);
  for (let cell = 0; cell < size * size; cell++) {
    const upper = cell * CHANNELS;
    texels[upper] = texels[upper + 1] = texels[upper + 2] = SUM_BIAS;
    texels[lowerHalf + upper] = terrainToNumber(terrain[cell] as Terrain);
    texels[lowerHalf + upper + 1] = elementToNumber(biomes[cell] as Element);
    texels[lowerHalf + upper + 3] = NO_PUSH;
  }
  for (const rune of runes) {
    const upper = rune.cell * CHANNELS;
    texels.set([SUM_BIAS + rune.order, SUM_BIAS + rune.creation, SUM_BIAS + rune.spirit, rune.triples], upper);
    texels[lowerHalf + upper + 2] = rune.countdown + HALF_BYTE * rune.contributors;
    texels[lowerHalf + upper + 3] = NO_PUSH + rune.pushX + HALF_BYTE * rune.pushY;
  }
  return { size, texels };
}

export function readField({ size, texels }: Field): Board {
  const lowerHalf = size * size * CHANNELS;
  const byte = (index: number): number => texels[index] ?? 0;
  const terrain: Terrain[] = [];
  const biomes: Element[] = [];
  const runes: Rune[] = [];
  for (let cell = 0; cell < size * size; cell++) {
    const upper = cell * CHANNELS;
    const lower = lowerHalf + upper;
    terrain.push(terrainFromJSON(byte(lower)));
    biomes.push(elementFromJSON(byte(lower + 1)));
    if (byte(lower + 2) === 0) continue;
    runes.push({
      cell,
      order: byte(upper) - SUM_BIAS,
      creation: byte(upper + 1) - SUM_BIAS,
      spirit: byte(upper + 2) - SUM_BIAS,
      triples: byte(upper + 3),
      countdown: byte(lower + 2) % HALF_BYTE,
      pushX: (byte(lower + 3) % HALF_BYTE) - PUSH_BIAS,
      pushY: Math.floor(byte(lower + 3) / HALF_BYTE) - PUSH_BIAS,
      contributors: Math.floor(byte(lower + 2) / HALF_BYTE),
    });
  }
  return { size, terrain, biomes, runes };
}

export function runesByCell(runes: readonly Rune[]): Map<number, Rune> {
  return new Map(runes.map((rune) => [rune.cell, rune]));
}
