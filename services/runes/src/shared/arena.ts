import type { RoomSeat } from "@orrery/protocol/platform/v1/rooms";
import { Fate, type Mage, Terrain, terrainFromJSON } from "@orrery/protocol/runes/v1/arena";
import type { TurnResolved } from "@orrery/protocol/runes/v1/events";
import { NOTHING } from "./axes.ts";
import type { Board } from "./field.ts";
import { FULL_BLOOM } from "./flowers.ts";

export const MAX_HEALTH = 12;

export interface Arena extends Board {
  /** By seat, including those who are out. */
  readonly mages: readonly Mage[];
}

export function newMage(seat: number, { playerId, bot }: RoomSeat, cell: number): Mage {
  return {
    seat,
    playerId,
    bot,
    cell,
    health: MAX_HEALTH,
    ward: 0,
    poison: 0,
    rooted: false,
    corroded: false,
    flowers: [...FULL_BLOOM],
    fate: Fate.UNSPECIFIED,
    missedTurns: 0,
  };
}

export function newArena(size: number, terrain: Uint8Array, mages: readonly Mage[]): Arena {
  return {
    size,
    terrain: Array.from(terrain, (number) => terrainFromJSON(number)),
    biomes: new Array(size * size).fill(NOTHING),
    runes: [],
    mages,
  };
}

export function afterTurn(arena: Arena, { ground, runes, mages }: TurnResolved): Arena {
  const terrain = [...arena.terrain];
  const biomes = [...arena.biomes];
  for (const change of ground) {
    terrain[change.cell] = change.terrain;
    biomes[change.cell] = change.biome;
  }
  return { size: arena.size, terrain, biomes, runes, mages };
}

export function isStanding(mage: Mage): boolean {
  return mage.fate === Fate.UNSPECIFIED;
}

export function terrainAt(board: Board, cell: number): Terrain {
  return board.terrain[cell] ?? Terrain.CHASM;
}

/** Nobody walks into a chasm by choice, so that a slip of the thumb never ends a match. */
export function isWalkable(terrain: Terrain): boolean {
  return terrain !== Terrain.ROCK && terrain !== Terrain.CHASM;
}
