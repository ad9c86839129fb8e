import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { rankOf } from "./axes.ts";
import type { Board } from "./field.ts";
import { around, burstOf, neighboursOf, square } from "./grid.ts";

type Reach = (cell: number, board: Board) => number[];

const REACHES: Readonly<Partial<Record<Element, Reach>>> = {
  [Element.STORM]: throughWater,
  [Element.VOID]: (cell, { size }) => around(cell, square(1), size),
};

/** The cells on which a rune strikes mages. The rules, the bots and the player's warning all ask here. */
export function reachOf(element: Element, cell: number, board: Board): number[] {
  return rankOf(element) === 3 ? burstOf(cell, board.size) : (REACHES[element]?.(cell, board) ?? [cell]);
}

function throughWater(cell: number, { terrain, size }: Board): number[] {
  if (terrain[cell] !== Terrain.WATER) return [cell];
  const charged = new Set([cell]);
  for (const wet of charged) {
    for (const other of neighboursOf(wet, size)) if (terrain[other] === Terrain.WATER) charged.add(other);
  }
  return [...charged];
}
