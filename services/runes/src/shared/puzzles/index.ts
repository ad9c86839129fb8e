import { combos } from "./chapters/combos.ts";
import { mastery } from "./chapters/mastery.ts";
import { plans } from "./chapters/plans.ts";
import { pushes } from "./chapters/pushes.ts";
import { sparks } from "./chapters/sparks.ts";
import type { Puzzle } from "./puzzle.ts";

export * from "./position.ts";
export type { Puzzle } from "./puzzle.ts";
export * from "./search.ts";

/** In rising order. A player's progress names the puzzles, so an id must stay. */
export const CHAPTERS = { sparks, pushes, plans, combos, mastery };

const all = { ...sparks, ...pushes, ...plans, ...combos, ...mastery };
export type PuzzleId = keyof typeof all;
export const PUZZLES: Readonly<Record<PuzzleId, Puzzle>> = all;
export const PUZZLE_IDS = Object.keys(all) as PuzzleId[];
