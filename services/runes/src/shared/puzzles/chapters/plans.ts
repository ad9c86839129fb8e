import type { Puzzle } from "../puzzle.ts";

export const plans = {
  triple: {
    turns: 1,
    map: `
      .  .  .  .  .
      .  .  .  B  .
      .  .  A  .  .
      .  .  .  C  .
      .  .  .  .  .`,
    mages: { A: { health: 3 }, B: { health: 3 }, C: { health: 3 } },
    runes: { d3: "Acid" },
    hand: ["Decay 2", "Force 2", "Quake 2"],
  },
  corner: {
    turns: 2,
    map: `
      .  .  .  #  B
      .  A  .  .  .
      .  .  .  .  .
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 4, isWary: true } },
    hand: ["Fire 3 lance", "Fire 3 bar"],
  },
  mist: {
    turns: 2,
    map: `
      .  .  .  .  .
      :  :  .  .  .
      A: :  :  .  .
      .  :  .  .  B
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 4 } },
    runes: { e4: "Growth 2" },
    hand: ["Acid 4", "Phantom 4"],
  },
  heal: {
    turns: 2,
    map: `
      .  .  .  .  .
      .  .  .  .  .
      .  .  A  .  .
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: { health: 2, poison: 4 } },
    runes: { e3: "Form 2" },
    hand: ["Order 1", "Creation 1", "Chaos 1"],
  },
  wash: {
    turns: 2,
    map: `
      .  .  .  .  .
      .  .  #  .  .
      .  #  A  #  .
      .  .  #  .  .
      .  .  .  .  .`,
    mages: { A: { health: 1 } },
    runes: { "c2 b3": "Death 2", b2: "Creation" },
    hand: ["Form 2", "Order 2", "Chaos 2"],
  },
  bait: {
    turns: 2,
    map: `
      .  .  .  .  .
      .  .  .  .  .
      A  .  .  B  .
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 4, isWary: true } },
    hand: ["Fire 3", "Phantom 3", "Growth 3"],
  },
} satisfies Record<string, Puzzle>;
