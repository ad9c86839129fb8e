import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { COLOURS, INK } from "./colours.ts";
import { circle, type Drawing, type Stroke, TILE } from "./drawing.ts";

const tile = (fill: string): Stroke => ({ d: TILE, fill });
const pine = (x: number, y: number): string => `M${x} ${y}l5 8h-2.5l4.5 7h-14l4.5-7h-2.5z`;
const wave = (x: number, y: number): string => `M${x} ${y}q3-3.5 6 0t6 0 6 0`;

export const TERRAINS: Readonly<Record<Terrain, Drawing>> = {
  // Every other cell of bare ground, so that distances are easy to count.
  [Terrain.UNSPECIFIED]: [tile("#252e55"), { d: "M22 9h2M8 23h3", stroke: "#323d6b", width: 1 }],
  [Terrain.GROUND]: [tile("#2b3560"), { d: "M7 10h2m12 13h3", stroke: "#384476", width: 1 }],
  [Terrain.ROCK]: [
    tile("#20284a"),
    { d: "M3 27l2-13 7-10 10 1 7 11v11l-12 2z", fill: "#666c88", stroke: "#12172e", width: 1.2 },
    { d: "M5 14l7-10 10 1-3 10-8 3z", fill: "#a3a8bf" },
    { d: "M19 15l3-10 7 11v11l-7-3z", fill: "#4b506b" },
  ],
  [Terrain.WATER]: [tile("#154a8c"), { d: wave(4, 9) + wave(10, 17) + wave(4, 25), stroke: "#5ea6ea", width: 1.4 }],
  [Terrain.ICE]: [
    tile("#6fa3c4"),
    { d: "M1 22L22 1h6L1 28zM14 31l17-17v3L17 31z", fill: "#a9d3ea" },
    { d: "M8 4v8M4 8h8M24 21v6m-3-3h6", stroke: "#f0fbff", width: 1.1 },
  ],
  [Terrain.FOREST]: [
    tile("#16392f"),
    { d: "M10 17v4M21 25v4", stroke: "#8a6238", width: 2 },
    { d: pine(10, 3), fill: "#2b7d52", stroke: "#0d241d", width: 0.8 },
    { d: pine(21, 11), fill: "#3d9c63", stroke: "#0d241d", width: 0.8 },
  ],
  [Terrain.FLAMES]: [
    tile("#5c1a17"),
    { d: "M4 29C0 20 8 17 7 9c3 2 4 5 4 7 3-4 2-9 6-13 0 6 5 8 5 14 2-2 3-4 3-7 5 6 6 13 3 19z", fill: "#e2521d" },
    { d: "M10 29c-2-5 4-7 6-13 2 6 8 8 6 13z", fill: "#ffc24a" },
  ],
  [Terrain.ACID]: [
    tile("#48600f"),
    { d: circle(10, 11, 4.5) + circle(22, 21, 5.5), fill: "#6c8c14", stroke: "#b5dc3c", width: 1.2 },
    { d: circle(23, 7, 2) + circle(8, 24, 2.2), fill: "#b5dc3c" },
  ],
  [Terrain.CRACKED]: [
    tile("#514659"),
    { d: "M12 2l4 8-4 6 6 6-2 8M16 10l7 1 6-5M12 16l-9 3m15 3l11 2", stroke: "#0a0a18", width: 1.9 },
  ],
  [Terrain.MIST]: [tile("#4d5580"), { d: "M6 8h13m5 0h2M11 16h16M5 16h1M6 24h8m5 0h6", stroke: "#a5acd0", width: 3.6 }],
  [Terrain.CHASM]: [
    tile("#02030a"),
    { d: circle(9, 11, 0.6) + circle(23, 22, 0.8) + circle(21, 6, 0.4), fill: "#59639c" },
  ],
};

/** Each is about 8 units across, and starts from its middle. */
const EMBLEMS: Partial<Record<Element, string>> = {
  [Element.LIFE]: "m0 3.5c-7-4.5-2.5-9 0-5 2.5-4 7 .5 0 5z",
  [Element.DEATH]: "m0-3.5v7.5m-2.8-5h5.6",
  [Element.PRESERVATION]: "m0-3.8l3.3 1.9v3.8l-3.3 1.9-3.3-1.9v-3.8z",
  [Element.RUIN]: "m-3.5 3.5v-7l2.5 3.5 2-2 2.5 3.5v2z",
  [Element.PURITY]: "m0-4q.5 3.5 4 4-3.5 .5-4 4-.5-3.5-4-4 3.5-.5 4-4z",
  [Element.MADNESS]: "v.1m-4-.1q4-5.5 8 0-4 5.5-8 0z",
  [Element.ENTROPY]: "m-3-3.5h6l-6 7h6z",
  [Element.MAELSTROM]: "a1 1 0 012 0 2.2 2.2 0 01-4.4 0 3.3 3.3 0 016.2-1.5",
};

/** Three biomes would be a like grey in their own colours, so one is darker and one lighter. */
const WASHES: Partial<Record<Element, string>> = { [Element.DEATH]: "#2a071880", [Element.PURITY]: "#ffffff70" };

/** A wash over the terrain, with an emblem in the two corners that a rune leaves free. */
export function biomeOf(element: Element): Drawing {
  const colour = COLOURS[element];
  const emblems = `M6.5 6.5${EMBLEMS[element]}M25.5 25.5${EMBLEMS[element]}`;
  return [
    { d: TILE, fill: WASHES[element] ?? `${colour}40`, stroke: `${colour}70`, width: 0.8 },
    { d: emblems, stroke: `${INK}b0`, width: 3 },
    { d: emblems, stroke: colour, width: 1.3 },
  ];
}
