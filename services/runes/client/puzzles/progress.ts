import { defineSetting } from "#kit";
import { PUZZLE_IDS, type PuzzleId } from "../../src/shared/puzzles/index.ts";

/** The ids, between spaces. As a setting it follows the account, and waits for the network if it must. */
const solved = defineSetting<string>("runes.puzzles", "");

export function isSolved(id: PuzzleId): boolean {
  return solved.value.split(" ").includes(id);
}

export function markSolved(id: PuzzleId): void {
  solved.value = PUZZLE_IDS.filter((each) => each === id || isSolved(each)).join(" ");
}

/** The first that is not solved, going round from the one after this. */
export function nextUnsolved(after?: PuzzleId): PuzzleId | undefined {
  const start = after ? PUZZLE_IDS.indexOf(after) + 1 : 0;
  return [...PUZZLE_IDS.slice(start), ...PUZZLE_IDS.slice(0, start)].find((id) => id !== after && !isSolved(id));
}

export const numberOf = (id: PuzzleId): number => PUZZLE_IDS.indexOf(id) + 1;
export const pathOf = (id: PuzzleId): string => `/runes/puzzles/${id}`;
