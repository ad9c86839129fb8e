import type { Puzzle } from "../puzzle.ts";

export const mastery = {
  ruin: {
    turns: 2,
    map: `
      .  .  .  .  .
      A  .  .  .  .
      .  .  .  B  .
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: { health: 2 }, B: {} },
    runes: { d3: "Quake 2", c2: "Acid" },
    hand: ["Quake 2", "Decay 2", "Fire 2"],
  },
  dig: {
    turns: 2,
    map: `
      .  .  .  .  .
      A  .  .  .  .
      .  .  B  x  .
      .  .  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: {} },
    runes: { c3: "Order 2", d3: "Destruction" },
    hand: ["Spirit 4", "Order 2 ahead", "Form 4"],
  },
  wildfire: {
    turns: 3,
    map: `
      .  .  .  .  .
      #  #  T  .  .
      AT T  T  BT .
      #  #  C  .  .
      .  .  .  .  .`,
    mages: { A: { health: 2 }, B: { health: 2 }, C: { health: 4 } },
    runes: { c3: "Chaos", c4: "Growth 3" },
    hand: ["Phantom 2", "Creation 2"],
  },
  rink: {
    turns: 3,
    map: `
      .  .  .  .  .
      _  .  .  .  .
      A  B~ .  .  _
      _  .  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: { isWary: true } },
    runes: { b3: "Order" },
    hand: ["Spirit 2 ahead", "Spirit 2", "Destruction 2"],
  },
  poison: {
    turns: 3,
    map: `
      .  .  .  .  .
      .  _  .  .  .
      _  A  .  B  .
      .  _  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: { health: 5, isWary: true } },
    runes: { d3: "Spirit" },
    hand: ["Creation 2", "Spirit 2", "Destruction 2"],
  },
  finale: {
    turns: 3,
    map: `
      .  .  .  .  .
      _  Cx .  .  .
      A  _  B  .  .
      _  .  .  .  .
      .  .  .  .  .`,
    mages: { A: {}, B: { isWary: true }, C: {} },
    runes: { b2: "Form" },
    edgeFalls: true,
    hand: ["Spirit 2", "Destruction 2", "Chaos 2"],
  },
} satisfies Record<string, Puzzle>;
