import { Terrain } from "@orrery/protocol/runes/v1/arena";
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

export function shrink(draft: Draft): void {
  const { ring, turn } = nextShrink(draft.report.turn, draft.size);
  if (turn !== draft.report.turn) return;
  draft.terrain = draft.terrain.map((terrain, cell) => (ringOf(cell, draft.size) <= ring ? Terrain.CHASM : terrain));
  draft.report.shrank = true;
  draft.eliminateTheFallen();
}
