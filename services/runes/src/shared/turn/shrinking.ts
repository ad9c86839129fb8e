import { type Mage, Terrain } from "@orrery/protocol/runes/v1/arena";
import type { Shrink } from "@orrery/protocol/runes/v1/runes";
import { ringOf } from "../grid.ts";
import type { Draft } from "./draft.ts";

export const FIRST_SHRINK_TURN = 16;
const LARGEST_SLOW_ARENA = 16;

/** The ring that falls next, at the end of this turn or a later one. The centre goes too, so every match ends. */
export function nextShrink(turn: number, size: number): Shrink {
  const interval = size > LARGEST_SLOW_ARENA ? 2 : 3;
  const ring = Math.max(0, Math.ceil((turn - FIRST_SHRINK_TURN) / interval));
  return { ring, turn: FIRST_SHRINK_TURN + ring * interval };
}

/** Undefined for a tie, or a mage with no rival. */
function healthiestOf(mages: readonly Mage[]): Mage | undefined {
  const [first, second] = mages.toSorted((one, other) => other.health - one.health);
  return first && second && first.health > second.health ? first : undefined;
}

/** Rivals who both step for the last cell block each other. So that this is no sure draw, a ledge holds under the healthiest. */
export function shrink(draft: Draft): void {
  const { ring, turn } = nextShrink(draft.report.turn, draft.size);
  if (turn !== draft.report.turn) return;
  const falls = (cell: number): boolean => ringOf(cell, draft.size) <= ring;
  const ledge = draft.standing.every(({ cell }) => falls(cell)) ? healthiestOf(draft.standing)?.cell : undefined;
  draft.terrain = draft.terrain.map((terrain, cell) => (falls(cell) && cell !== ledge ? Terrain.CHASM : terrain));
  draft.report.shrank = true;
  draft.eliminateTheFallen();
}
