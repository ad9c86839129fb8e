import type { Puzzle } from "../puzzle.ts";

export const sparks = {
  counter: {
    turns: 1,
    map: `
      .  .  .  .  .
      .  .  .  .  .
      .  .  A  .  .
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: { health: 1 } },
    runes: { "c2 b3 c3 d3 c4": "Fire" },
    hand: ["Earth 2", "Frost 2", "Fire 2"],
  },
  power: {
    turns: 1,
    map: `
      .  .  .  .  .
      .  .  .  .  .
      A  .  .  B  .
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 5 } },
    runes: { d3: "Fire" },
    hand: ["Frost 3", "Fire 3", "Earth 3"],
  },
  merge: {
    turns: 1,
    map: `
      .  .  .  .  .
      .  .  .  .  .
      A  .  .  B  .
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 4, isWary: true } },
    runes: { d3: "Growth" },
    hand: ["Stasis 3", "Phantom 3", "Acid 3"],
  },
  forest: {
    turns: 1,
    map: `
      .  .  .  .  .
      .  .  .  T  T
      A  .  B  T  T
      .  .  .  .  T
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 5, isWary: true } },
    runes: { c3: "Frost", d3: "Growth" },
    hand: ["Storm 3", "Acid 3", "Phantom 3"],
  },
  collapse: {
    turns: 1,
    map: `
      .  .  .  .  .
      .  .  .  x  .
      A  .  x  Bx .
      .  .  .  .  x
      .  .  .  .  .`,
    mages: { A: {}, B: {} },
    runes: { d3: "Frost" },
    hand: ["Phantom 3", "Frost 3", "Storm 3"],
  },
  conduct: {
    turns: 1,
    map: `
      .  .  .  ~  B~
      .  .  ~  ~  .
      .  ~  ~  .  .
      A~ ~  ~  ~  C~
      .  .  .  .  .`,
    mages: { A: { health: 5 }, B: { health: 5 }, C: { health: 5 } },
    runes: { b3: "Growth" },
    hand: ["Phantom 2", "Acid 2", "Frost 2"],
  },
} satisfies Record<string, Puzzle>;
