import type { Question } from "@orrery/protocol/territory/v1/content";
import { questionSeed } from "../src/seeds/question-seed.ts";

/** A question written as in `seeds/`. */
export const written = (seed: object): Question => questionSeed.parse(seed);

export const EVERY_KIND = {
  choice: written({
    ask: "Which is \\(\\sqrt{9}\\)?",
    right: "Three",
    wrong: ["Nine", "Six"],
    feedback: "It is \\(3^2\\).",
  }),
  selectAll: written({ ask: "Which are metals?", all: ["Iron", "Zinc"], wrong: ["Wood", "Salt"] }),
  typed: written({ ask: "Capital of Peru?", typed: ["Lima", "* de los Reyes"], feedback: "Pizarro founded it." }),
  number: written({ ask: "How cold is it?", number: -2.5, tolerance: 0.1, unit: "°C" }),
  matching: written({
    ask: "Match the rivers.",
    pairs: [
      ["Paris", "Seine"],
      ["Lyon", "Rhône"],
      ["Rouen", "Seine"],
    ],
    wrong: ["Nile"],
  }),
  ordering: written({ ask: "Smallest first.", order: ["Ant", "Mouse", "Dog", "Whale"] }),
  gaps: written({
    ask: "A [[1]] has [[2]] legs and spins a [[3]], usually at [[4]].",
    gaps: [
      { right: "spider", wrong: ["bee", "moth"] },
      { number: 8 },
      { typed: ["web"] },
      { right: "night", wrong: ["noon"] },
    ],
  }),
};
