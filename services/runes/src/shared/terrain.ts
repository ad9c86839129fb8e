import { Terrain } from "@orrery/protocol/runes/v1/arena";
import type { Casting } from "@orrery/protocol/runes/v1/spells";
import type { Impact } from "./effect.ts";
import type { Board } from "./field.ts";
import { neighboursOf } from "./grid.ts";

interface TerrainRule {
  readonly standing?: Impact;
  readonly casting?: Partial<Casting>;
}

export const TERRAIN_RULES: Readonly<Partial<Record<Terrain, TerrainRule>>> = {
  [Terrain.FOREST]: { standing: { armour: 1 } },
  [Terrain.FLAMES]: { standing: { damage: 2 } },
  [Terrain.ACID]: { standing: { damage: 1 } },
  [Terrain.ICE]: { standing: { momentum: 2 } },
  [Terrain.MIST]: { casting: { rangeChange: -2 } },
};

/** The terrain after a turn with no rune: flames take the forest beside them, and die down. */
export function weathered({ terrain, size }: Board): Terrain[] {
  const next = [...terrain];
  for (let cell = terrain.indexOf(Terrain.FLAMES); cell >= 0; cell = terrain.indexOf(Terrain.FLAMES, cell + 1)) {
    next[cell] = Terrain.GROUND;
    for (const other of neighboursOf(cell, size)) if (terrain[other] === Terrain.FOREST) next[other] = Terrain.FLAMES;
  }
  return next;
}
