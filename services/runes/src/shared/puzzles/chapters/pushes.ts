import type { Puzzle } from "../puzzle.ts";

export const pushes = {
  shove: {
    turns: 1,
    map: `
      .  .  .  .  .
      .  .  _  .  .
      A  .  _  B  .
      .  .  _  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: {} },
    runes: { d3: "Order" },
    hand: ["Water 3 ahead", "Spirit 3 back", "Creation 3 back"],
  },
  ice: {
    turns: 1,
    map: `
      .  .  .  .  .
      .  B  .  .  .
      A  =  =  =  _
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: { isWary: true } },
    runes: { "b1 a2 b2 c2": "Fire", b3: "Order" },
    hand: ["Fire 2", "Spirit 2 ahead", "Order 2 ahead"],
  },
  stasis: {
    turns: 1,
    map: `
      .  .  .  .  .
      .  .  .  .  .
      .  .  A  _  .
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: { health: 1, rooted: true } },
    runes: { c3: "Water 1 east", b3: "Death" },
    hand: ["Acid 1", "Quake 1", "Decay 1"],
  },
  ride: {
    turns: 1,
    map: `
      .  .  .  .  .
      .  .  .  .  .
      .  .  .  .  .
      .  .  .  .  .
      .  .  A  .  .`,
    mages: { A: { health: 4, rooted: true } },
    runes: { c5: "Fire" },
    edgeFalls: true,
    hand: ["Frost 1", "Stasis 1 ahead", "Water 1 ahead"],
  },
  swap: {
    turns: 1,
    map: `
      .  .  .  .  .
      _  .  .  .  .
      A  #  B  .  .
      _  .  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: {} },
    runes: { c3: "Chaos" },
    edgeFalls: true,
    hand: ["Creation 2", "Form 2", "Spirit 2"],
  },
  slam: {
    turns: 1,
    map: `
      .  .  .  .  .  .  .
      .  .  .  #  .  .  .
      .  .  .  .  .  .  .
      .  .  .  B  .  .  .
      .  .  A  .  .  .  .
      .  .  .  .  .  .  .
      .  .  .  .  .  .  .`,
    mages: { A: {}, B: { health: 5 } },
    runes: { d4: "Growth" },
    hand: ["Phantom 2", "Frost 2", "Acid 2"],
  },
} satisfies Record<string, Puzzle>;
