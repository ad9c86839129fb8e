import type { Puzzle } from "../puzzle.ts";

export const combos = {
  deliver: {
    turns: 2,
    map: `
      .  .  .  .  .
      .  .  .  .  .
      A  .  B  .  .
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 4 } },
    runes: { c3: "Order", b3: "Fire 2" },
    hand: ["Creation 2 back", "Spirit 2 back", "Order 2 back"],
  },
  pin: {
    turns: 2,
    map: `
      .  .  .  .  .
      .  .  .  .  .
      A  .  B  .  .
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 4, isWary: true } },
    runes: { c3: "Stasis", d3: "Death 2" },
    hand: ["Fire 2", "Quake 2"],
  },
  crush: {
    turns: 2,
    map: `
      .  .  .  .  .
      .  .  .  #  .
      .  A  .  B  .
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 6 } },
    runes: { d3: "Earth 2", d4: "Creation" },
    hand: ["Chaos 3", "Spirit 3", "Order 3"],
  },
  mirror: {
    turns: 2,
    map: `
      .  .  .  .  .
      .  .  .  .  .
      A  .  .  .  .
      .  .  .  B  .
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 4 } },
    runes: { d4: "Growth 2" },
    biomes: { "a4 a5 b5": "Madness" },
    hand: ["Stasis 3", "Force 3"],
  },
  flood: {
    turns: 2,
    map: `
      .  .  .  .  .
      .  .  .  .  .
      A  ~  .  ~  B~
      .  ~  .  .  ~
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 5 } },
    runes: { c3: "Order", b4: "Growth 2" },
    hand: ["Phantom 2", "Acid 2", "Creation 2"],
  },
  corrode: {
    turns: 2,
    map: `
      .  .  .  .  .
      .  .  .  #  .
      .  A  #  B  .
      .  .  .  #  .
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 10, isWary: true } },
    runes: { d3: "Destruction", e3: "Growth 2" },
    hand: ["Frost 3", "Phantom 3", "Chaos 3"],
  },
} satisfies Record<string, Puzzle>;
