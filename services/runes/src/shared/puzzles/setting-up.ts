import { type Rune, Terrain } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import { type Offset, PushKind, Spell } from "@orrery/protocol/runes/v1/spells";
import { type Arena, newMage } from "../arena.ts";
import { elementNamed, NOTHING } from "../axes.ts";
import { type Shift, STILL } from "../grid.ts";
import { merge } from "../rune.ts";
import type { Puzzle } from "./puzzle.ts";

export const TERRAIN_MARKS: Readonly<Record<string, Terrain>> = {
  ".": Terrain.GROUND,
  "#": Terrain.ROCK,
  "~": Terrain.WATER,
  "=": Terrain.ICE,
  T: Terrain.FOREST,
  "^": Terrain.FLAMES,
  "%": Terrain.ACID,
  x: Terrain.CRACKED,
  ":": Terrain.MIST,
  _: Terrain.CHASM,
};

const SHAPES: Readonly<Record<string, Offset[]>> = {
  bar: [-1, 0, 1].map((right) => ({ ahead: 0, right })),
  lance: [-1, 0, 1].map((ahead) => ({ ahead, right: 0 })),
};
const WAYS: Readonly<Record<string, Shift>> = { east: { x: 1, y: 0 }, west: { x: -1, y: 0 } };
const SPELL_DELAY = 2;

function element(name = ""): Element {
  const named = elementNamed(name);
  if (!named) throw new Error(`A puzzle names "${name}", which is not an element`);
  return named;
}

/** A puzzle brings its own spells, so that no edit of the spell book can spoil it. */
export function handOf({ hand }: Puzzle): Spell[] {
  return hand.map((spellId) => {
    const [name, range, ...traits] = spellId.split(" ");
    const push = traits.includes("ahead") ? PushKind.AHEAD : traits.includes("back") ? PushKind.BACK : undefined;
    const shape = SHAPES[traits[0] ?? ""] ?? [{ ahead: 0, right: 0 }];
    const reach = { range: Number(range), shape, push, pushDistance: push ? 1 : 0 };
    return Spell.create({ spellId, element: element(name), strength: 1, delay: SPELL_DELAY, ...reach });
  });
}

export function arenaOf({ map, mages, runes = {}, biomes = {} }: Puzzle): Arena {
  const marks = map.trim().split(/\s+/);
  const size = Math.sqrt(marks.length);
  const byCell = (table: Readonly<Record<string, string>>): Map<number, string> =>
    new Map(
      Object.entries(table).flatMap(([places, what]) =>
        places.split(" ").map((place) => [cellNamed(place, size), what]),
      ),
    );
  const regions = byCell(biomes);
  return {
    size,
    terrain: marks.map((mark) => TERRAIN_MARKS[mark.slice(-1)] ?? Terrain.GROUND),
    biomes: marks.map((_, cell) => (regions.has(cell) ? element(regions.get(cell)) : NOTHING)),
    runes: [...byCell(runes)].sort(([one], [other]) => one - other).map(([cell, words]) => runeOf(cell, words)),
    mages: Object.entries(mages).map(([playerId, { isWary, ...state }], seat) => {
      const cell = marks.findIndex((mark) => mark.startsWith(playerId));
      return { ...newMage(seat, { playerId, bot: seat > 0 }, cell), ...state };
    }),
  };
}

export function cellNamed(place: string, size: number): number {
  return (Number(place.slice(1)) - 1) * size + place.charCodeAt(0) - "a".charCodeAt(0);
}

function runeOf(cell: number, words: string): Rune {
  const [name, delay = "1", way = ""] = words.split(" ");
  const laying = { cell, seat: 1, element: element(name), delay: Number(delay), push: WAYS[way] ?? STILL };
  return merge(cell, undefined, [laying]) as Rune;
}
