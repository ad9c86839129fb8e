/** A path on a square of 64, whose face is centred on (32, 30). With a width it is a line, and otherwise filled. */
export type Stroke = readonly [path: string, colour: string, width?: number];

/** What is drawn behind the head, and what over it. */
export interface Part {
  readonly behind?: readonly Stroke[];
  readonly over?: readonly Stroke[];
}

export const INK = "#2a1a22";
const SHADE = "#0003";
const LINEN = "#f3ead6";
const GOLD = "#f0c75e";

export const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const discs = (r: number, ...centres: number[][]): string => centres.map(([x = 0, y = 0]) => disc(x, y, r)).join("");
const over = (...strokes: Stroke[]): Part => ({ over: strokes });

const PARTED = "M19 31c-2-23 28-23 26 0-5-3-10-7-13-12-3 5-8 9-13 12z";
const parted = (colour: string, behind: string): Part => ({ behind: [[behind, colour]], over: [[PARTED, colour]] });

export const hair = {
  crop: (colour: string) => over(["M19 29c-3-21 29-21 26 0-2-4-3-7-4-8-6 2-13 2-18 0-1 1-2 4-4 8z", colour]),
  swept: (colour: string) => over(["M19 30c-6-21 22-26 27-11 1 4 0 8-1 11l-3-8c-5 1-11 0-15-3-3 3-6 6-8 11z", colour]),
  spiky: (colour: string) => over(["M19 29l-4-11 6 1-1-9 7 4 4-8 4 7 8-4-1 9 7-1-4 12-4-8H23z", colour]),
  sides: (colour: string) => over(["M19 34c-5-6-3-12 3-14l1 7zM45 34c5-6 3-12-3-14l-1 7z", colour]),
  long: (colour: string) => parted(colour, "M14 56c-2-24 0-44 18-44s20 20 18 44z"),
  bun: (colour: string) => parted(colour, disc(32, 11, 6.5)),
  buns: (colour: string) => parted(colour, discs(6, [18, 16], [46, 16])),
  braids: (colour: string) =>
    over(
      [PARTED, colour],
      [discs(3.6, [18, 35], [17, 41], [17, 47], [18, 53], [46, 35], [47, 41], [47, 47], [46, 53]), colour],
    ),
  bob: (colour: string): Part => ({
    behind: [["M15 43c-4-41 38-41 34 0-6 3-28 3-34 0z", colour]],
    over: [["M19 30c-2-21 28-21 26 0l-3-6H22z", colour]],
  }),
  curls: (colour: string): Part => ({
    behind: [[discs(8, [18, 30], [17, 20], [24, 13], [34, 11], [43, 15], [47, 23], [46, 31]), colour]],
    over: [[discs(4.5, [23, 19], [29, 17], [36, 17], [41, 20]), colour]],
  }),
};

export const hat = {
  straw: (band: string) =>
    over(
      ["M21 20c0-15 22-15 22 0z", "#e3bd62"],
      ["M21 16h22v4H21z", band],
      ["M8 23c6-6 42-6 48 0-8 2-40 2-48 0z", "#f0d283"],
    ),
  tall: (band: string) =>
    over(["M21 4h22l-1 17H22z", INK], ["M21.6 15h20.8v4H21.6z", band], ["M14 20h36c0 4-36 4-36 0z", INK]),
  tricorn: (colour: string) =>
    over(
      ["M10 15l11 2c3-10 19-10 22 0l11-2c-3 9-12 7-22 10-10-3-19-1-22-10z", colour],
      ["M10 15c3 9 12 7 22 10 10-3 19-1 22-10", GOLD, 1.2],
    ),
  toque: () => over([discs(7, [22, 12], [32, 9], [42, 12]), "#fff"], ["M20 14h24v8H20z", LINEN]),
  beret: (colour: string) =>
    over(["M18 23c-12-8 8-16 20-13 13 3 12 9 6 11-9-2-18-1-26 2z", colour], ["M32 10l1-3", colour, 2]),
  cap: (colour: string) =>
    over(["M18 22c-2-15 30-15 28 0z", colour], ["M18 20h28l6 5c-12-2-24-2-34-1z", colour], ["M18 21h28", SHADE, 1.5]),
  nightcap: (colour: string) =>
    over(["M19 21c2-17 26-19 33 4l-2 1-6-7v2z", colour], ["M18 19h28v5H18z", LINEN], [disc(52, 28, 3.5), LINEN]),
  turban: (colour: string) =>
    over(
      ["M18 28c-7-27 35-27 28 0-4-3-10-5-14-8-4 3-10 5-14 8z", colour],
      ["M19 20l19-10M32 20l12-6", SHADE, 1.3],
      [disc(32, 17, 2.2), GOLD],
    ),
  feather: (colour: string) =>
    over(
      ["M40 17c0-7 6-12 13-12-1 7-5 11-13 12z", "#e5564b"],
      ["M13 24l15-15c8-1 15 5 19 13z", colour],
      ["M14 23l32-2", SHADE, 2],
    ),
  fur: (colour: string) =>
    over(
      ["M19 20c-1-16 27-16 26 0z", colour],
      [discs(4, [18, 32], [18, 26], [20, 20], [26, 19], [32, 19], [38, 19], [44, 20], [46, 26], [46, 32]), "#d9cdb8"],
    ),
  band: (colour: string) => over(["M19 20h26v4.5H19zM44 22l9-3-2 6 3 5-10-5z", colour]),
  flowers: () =>
    over(
      [discs(3.3, [20, 20], [32, 14], [44, 20]), "#ff9fc0"],
      [discs(3, [25.5, 15.5], [38.5, 15.5]), "#fff"],
      [discs(1.1, [20, 20], [32, 14], [44, 20], [25.5, 15.5], [38.5, 15.5]), GOLD],
    ),
  kerchief: (colour: string) =>
    over(
      ["M18 29c-3-24 31-24 28 0-4-11-24-11-28 0zM32 12l-8-6v7zM32 12l8-6v7z", colour],
      [discs(1, [24, 17], [32, 15], [40, 17]), LINEN],
    ),
  bonnet: (ribbon: string): Part => ({
    behind: [
      [disc(32, 27, 19), LINEN],
      [disc(32, 28, 15.5), SHADE],
    ],
    over: [["M32 48l-7-3v7zM32 48l7-3v7z", ribbon]],
  }),
  veil: (colour: string): Part => ({
    behind: [["M12 60c0-30 2-49 20-49s20 19 20 49z", colour]],
    over: [
      ["M18 33c-3-26 31-26 28 0-2-16-26-16-28 0zM18 36c4 14 24 14 28 0l3 16c-10 7-24 7-34 0z", colour],
      ["M20 50c8 4 16 4 24 0", SHADE, 1.2],
    ],
  }),
};

export const beard = {
  full: (colour: string) => over(["M19.5 31l4 5c5-2 12-2 17 0l4-5c1 26-26 26-25 0z", colour], ["M29 39.5h6", INK, 1.4]),
  flowing: (colour: string) =>
    over(["M20 32l4 4c5-2 11-2 16 0l4-4c1 12-5 21-12 27-7-6-13-15-12-27z", colour], ["M29.5 40h5", INK, 1.3]),
  moustache: (colour: string) => over(["M32 35.5c-4-2-6 3-10 0 1 5 8 4 10 2 2 2 9 3 10-2-4 3-6-2-10 0z", colour]),
  goatee: (colour: string) => over(["M28 42h8l-4 8z", colour], ["M27 37.5c3-2 7-2 10 0", colour, 1.5]),
  whiskers: (colour: string) => over(["M19 28h3l4 11-5 2zM45 28h-3l-4 11 5 2z", colour]),
};

export const extra = {
  glasses: over([`${discs(3.8, [27, 30], [37, 30])}M31 30h2`, INK, 1.1]),
  monocle: over([`${disc(37, 30, 4)}M41 31c2 6 2 12 0 18`, GOLD, 1.1]),
  patch: over([disc(27, 30, 3.5), INK], ["M20 33l22-11", INK, 1.2]),
  freckles: over([discs(0.6, [24, 34], [26.5, 35], [24.5, 36], [40, 34], [37.5, 35], [39.5, 36]), "#a5532c"]),
  earrings: over([discs(2.4, [19.5, 37], [44.5, 37]), GOLD, 1.2]),
  pipe: over(["M35 40l8 3", "#5a3620", 1.6], ["M42 39h5v5c-1 3-5 2-5 0z", "#5a3620"]),
  pearls: over([discs(1.4, [25, 50], [28, 52.5], [32, 53.5], [36, 52.5], [39, 50]), "#fff"]),
  ruff: over([discs(3.4, [22, 48], [27, 50], [32, 51], [37, 50], [42, 48]), "#fff"]),
  scarf: (colour: string) => over(["M23 45c6 3 12 3 18 0l1 6-4 1 1 9h-6l-1-8-10-2z", colour]),
};
