import { type Choice, Direction, type Mage } from "@orrery/protocol/runes/v1/arena";
import { type Arena, isStanding, isWalkable, terrainAt } from "./arena.ts";
import { DIRECTIONS, SHIFTS, shifted } from "./grid.ts";

export const PASS: Choice = { step: Direction.UNSPECIFIED, spellId: "", target: 0 };

/** Another mage's cell is among them, since that mage may leave it. */
export function legalSteps(arena: Arena, mage: Mage): Direction[] {
  if (mage.rooted || !isStanding(mage)) return [];
  return DIRECTIONS.filter((direction) => {
    const cell = shifted(mage.cell, SHIFTS[direction], arena.size);
    return cell !== undefined && isWalkable(terrainAt(arena, cell));
  });
}
