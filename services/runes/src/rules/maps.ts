import { MapKind, Terrain, terrainToNumber } from "@orrery/protocol/runes/v1/arena";
import type { Random } from "@orrery/rules";
import { columnOf, isWalkable, neighboursOf, rowOf } from "../shared/index.ts";

/** Patches of `cells` cells each, which together cover about `share` of the arena. Later layers cover earlier ones. */
type Layer = readonly [terrain: Terrain, share: number, cells: number];

const RECIPES: Readonly<Record<Exclude<MapKind, typeof MapKind.UNSPECIFIED>, readonly Layer[]>> = {
  [MapKind.GLADE]: [
    [Terrain.FOREST, 0.36, 5],
    [Terrain.WATER, 0.06, 2],
    [Terrain.ROCK, 0.04, 1],
  ],
  [MapKind.LAKES]: [
    [Terrain.FOREST, 0.1, 2],
    [Terrain.MIST, 0.07, 2],
    [Terrain.WATER, 0.4, 7],
  ],
  [MapKind.RUINS]: [
    [Terrain.CRACKED, 0.2, 3],
    [Terrain.FOREST, 0.07, 1],
    [Terrain.ROCK, 0.16, 2],
  ],
  [MapKind.GLACIER]: [
    [Terrain.ICE, 0.5, 8],
    [Terrain.WATER, 0.08, 2],
    [Terrain.ROCK, 0.07, 1],
  ],
  [MapKind.RIFT]: [
    [Terrain.CRACKED, 0.14, 2],
    [Terrain.ACID, 0.04, 1],
    [Terrain.CHASM, 0.12, 2],
  ],
  [MapKind.PLAIN]: [],
};

export const MAPS_BY_LOT: readonly MapKind[] = [
  MapKind.GLADE,
  MapKind.LAKES,
  MapKind.RUINS,
  MapKind.GLACIER,
  MapKind.RIFT,
];
const QUARTERS = 4;
const FARTHEST_START = 6;

/** A cell and its three images under quarter turns of the arena. */
function quartet(cell: number, size: number): number[] {
  const cells = [cell];
  for (let last = cell; cells.length < QUARTERS; cells.push(last)) {
    last = columnOf(last, size) * size + (size - 1 - rowOf(last, size));
  }
  return cells;
}

/** The centre, or the north-west one of the four central cells. */
export function centreOf(size: number): number {
  return Math.floor((size - 1) / 2) * (size + 1);
}

function firstStart(size: number): number {
  return centreOf(size) - Math.min(FARTHEST_START, Math.round(size / 4));
}

/** Two players face each other; three leave one of the four places empty. Who gets which is by lot. */
export function startingCells(players: number, size: number, random: Random): number[] {
  const places = quartet(firstStart(size), size);
  const parity = random.below(2);
  return random.shuffled(players === 2 ? places.filter((_, index) => index % 2 === parity) : places).slice(0, players);
}

/** The same under every quarter turn, so that no start is better than another. */
export function generateMap(kind: MapKind, size: number, random: Random): Uint8Array {
  const terrain: Terrain[] = new Array(size * size).fill(Terrain.GROUND);
  const paint = (cell: number, kindOfGround: Terrain): void => {
    for (const image of quartet(cell, size)) terrain[image] = kindOfGround;
  };
  for (const [ground, share, cells] of kind === MapKind.UNSPECIFIED ? [] : RECIPES[kind]) {
    const patches = Math.max(1, Math.round((share * size * size) / (QUARTERS * cells)));
    for (let patch = 0; patch < patches; patch++) {
      for (const cell of growPatch(cells, size, random)) paint(cell, ground);
    }
  }
  // Everyone starts with room to dodge, and with a way to the centre.
  const start = firstStart(size);
  for (const cell of [start, ...neighboursOf(start, size)]) paint(cell, Terrain.GROUND);
  for (let cell = start; cell <= centreOf(size); cell++) {
    if (!isWalkable(terrain[cell] as Terrain)) paint(cell, Terrain.GROUND);
  }
  return Uint8Array.from(terrain, (ground) => terrainToNumber(ground));
}

function growPatch(cells: number, size: number, random: Random): number[] {
  const patch = [random.below(size * size)];
  while (patch.length < cells) {
    const edge = patch.flatMap((cell) => neighboursOf(cell, size)).filter((cell) => !patch.includes(cell));
    patch.push(random.pick(edge));
  }
  return patch;
}
