import { Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Laying } from "./aiming.ts";
import { NOTHING } from "./axes.ts";
import { elementOf, powerOf } from "./blend.ts";
import { type Board, runesByCell } from "./field.ts";
import type { Shift } from "./grid.ts";
import { merge } from "./rune.ts";

export type CellPreview = { readonly cell: number } & (
  | { readonly outcome: "cancelled" }
  /** Something that the player must try for themselves. Draw a question mark. */
  | { readonly outcome: "unknown" }
  | {
      readonly outcome: "laid" | "merged";
      readonly element: Element;
      readonly power: number;
      /** 1 fires at the end of this very turn. */
      readonly countdown: number;
      readonly push: Shift;
    }
);

/** What one spell would leave on each cell, if nobody else cast there. */
export function preview(board: Board, layings: readonly Laying[]): CellPreview[] {
  const runes = runesByCell(board.runes);
  return layings
    .filter(({ cell }) => board.terrain[cell] !== Terrain.CHASM)
    .map((laying): CellPreview => {
      const { cell } = laying;
      const rune = merge(cell, runes.get(cell), [laying]);
      const element = rune ? elementOf(rune) : NOTHING;
      if (!rune) return { cell, outcome: "cancelled" };
      if (element === Element.VOID) return { cell, outcome: "unknown" };
      const outcome = runes.has(cell) ? "merged" : "laid";
      const push = { x: rune.pushX, y: rune.pushY };
      return { cell, outcome, element, power: powerOf(rune), countdown: rune.countdown, push };
    });
}
