import { beard, disc, extra, hair, hat, INK, type Part, type Stroke } from "./portrait-parts.ts";

const SKIN = { pale: "#f9dcc4", rosy: "#f0bd9c", tan: "#d9a066", olive: "#c18a5b", brown: "#96603a", dark: "#6f4429" };
const [BLACK, BROWN, GINGER, BLOND, GREY, WHITE] = ["#231c26", "#5d3a22", "#cf5f24", "#ecc663", "#9b9aa6", "#f1eeea"];

const HEADS = {
  oval: "M20 27c0-17 24-17 24 0v5c0 8-6 13-12 13s-12-5-12-13z",
  round: "M20 27c0-17 24-17 24 0 4 12-4 18-12 18s-16-6-12-18z",
  square: "M20 27c0-17 24-17 24 0v10c0 6-6 8-12 8s-12-2-12-8z",
};
const MOODS = {
  glad: "M24.5 26q2.5-1.5 5 0M34.5 26q2.5-1.5 5 0M28 38.5q4 4 8 0",
  calm: "M24.5 26h5M34.5 26h5M29 39.5q3 1.5 6 0",
  stern: "M24.5 25.5l5 1.5M39.5 25.5l-5 1.5M29 40q3-1 6 0",
  sly: "M24.5 26.5h5M34.5 25.5q2.5-2 5 0M29 40q5 1 7-2",
};

type Sitter = readonly [
  sky: string,
  coat: string,
  skin: keyof typeof SKIN,
  head: keyof typeof HEADS,
  mood: keyof typeof MOODS,
  ...Part[],
];

/** One for each seat of the largest table. Each has its own outline, and none wears the tools of a role. */
const SITTERS: readonly Sitter[] = [
  ["#5fa8d3", "#3f6b3a", "tan", "square", "glad", hair.sides(BROWN), hat.straw("#c0392b"), beard.moustache(BROWN)],
  ["#7cc6a4", "#7a2f4f", "pale", "oval", "glad", hair.braids(GINGER), extra.freckles],
  ["#c9a0dc", "#2d2a4a", "rosy", "oval", "stern", beard.whiskers(GREY), hat.tall("#b23a48"), extra.monocle],
  ["#f2b84b", "#1f7a8c", "dark", "round", "glad", hair.curls(BLACK), extra.earrings],
  ["#e07a5f", "#f3ead6", "rosy", "round", "glad", hat.toque(), beard.moustache(BLACK)],
  ["#4f86c6", "#6b4e8a", "pale", "round", "calm", hair.bun(WHITE), extra.glasses, extra.pearls],
  ["#8fd0d6", "#8c2f39", "olive", "square", "sly", hair.long(BLACK), hat.tricorn("#3b2b3f"), extra.patch],
  ["#e8a0b4", "#2f6f62", "brown", "oval", "calm", hat.veil("#2a9d8f")],
  ["#3d8b6e", "#b5651d", "pale", "oval", "sly", hair.spiky(BLOND), extra.scarf("#c0392b")],
  ["#f4d58d", "#3b5b92", "brown", "square", "calm", beard.full(BLACK), hat.turban("#d9482b")],
  ["#9a6fb0", "#4c7a4c", "rosy", "oval", "glad", hair.long(BLOND), hat.flowers()],
  ["#c8553d", "#44506b", "tan", "oval", "stern", hair.sides(WHITE), beard.flowing(WHITE)],
  ["#f6c6a8", "#23395b", "pale", "oval", "sly", hair.bob(BLACK), hat.beret("#c1283b")],
  ["#a3c46c", "#5a3d2b", "dark", "square", "calm", hat.cap("#4a5a7a"), extra.pipe],
  ["#2f6f8f", "#a34a6b", "tan", "round", "glad", hair.crop(BROWN), hat.bonnet("#e5564b")],
  ["#6fb1e0", "#6b4226", "rosy", "square", "stern", beard.full(GINGER), hat.fur("#6b4226")],
  ["#f08a4b", "#3a7ca5", "brown", "round", "glad", hair.buns(BLACK)],
  ["#e9d66b", "#2f5d3a", "olive", "oval", "sly", hair.crop(BROWN), hat.feather("#2f7d4a"), beard.goatee(BROWN)],
  ["#56b4a9", "#7b4b2a", "olive", "round", "stern", hair.bob(GREY), hat.kerchief("#c0392b"), extra.earrings],
  ["#7d6bc4", "#d8d2e8", "pale", "round", "calm", hair.sides(GREY), hat.nightcap("#3f72c4"), beard.moustache(GREY)],
  ["#d96c8a", "#2b2b45", "tan", "oval", "sly", hair.swept(BLACK), extra.ruff],
  ["#b8d8e8", "#b0413e", "dark", "square", "stern", hair.crop(BLACK), hat.band("#f0c75e")],
  ["#4a9c5d", "#e0b04a", "pale", "oval", "stern", hair.long("#a8321e"), extra.pearls],
  ["#d9c2a3", "#51407a", "brown", "oval", "glad", hair.curls(GREY), extra.glasses, beard.goatee(GREY)],
];

function paint([sky, coat, skin, head, mood, ...parts]: Sitter): Stroke[] {
  return [
    ["M0 0h64v64H0z", sky],
    [disc(32, 28, 22), "#fff2"],
    ...parts.flatMap(({ behind = [] }) => behind),
    ["M6 66c1-14 11-19 26-19s25 5 26 19z", coat],
    [`M27 40h10v8c-2 6-8 6-10 0z${disc(19.5, 31, 2.8)}${disc(44.5, 31, 2.8)}`, SKIN[skin]],
    ["M27 42h10v4c-3 2-7 2-10 0z", "#0002"],
    [HEADS[head], SKIN[skin]],
    [disc(24.5, 35, 2.5) + disc(39.5, 35, 2.5), "#e5564b30"],
    [disc(27, 30, 2.2) + disc(37, 30, 2.2), "#fff"],
    [disc(27.2, 30, 1.4) + disc(36.8, 30, 1.4), INK],
    ["M32 31l-1.5 4h2.5", "#0004", 1.1],
    [MOODS[mood], INK, 1.2],
    ...parts.flatMap(({ over = [] }) => over),
  ];
}

export const PORTRAITS: readonly (readonly Stroke[])[] = SITTERS.map(paint);
