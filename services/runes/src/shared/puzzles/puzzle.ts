import type { Mage } from "@orrery/protocol/runes/v1/arena";

export type Piece = Partial<Pick<Mage, "health" | "poison" | "rooted">> & {
  /** A rival who steps away from harm that they can see coming. Others stand still. */
  readonly isWary?: boolean;
};

/** The player is A. With rivals, they must put them all out and still stand. With none, they must last every turn. */
export interface Puzzle {
  readonly turns: number;
  /** Square. A cell is a mage's letter, a mark of `TERRAIN_MARKS`, or both. `a1` is its north-west corner. */
  readonly map: string;
  readonly mages: Readonly<Record<string, Piece>>;
  /** By cells, as in `"b2 c2": "Fire 2 east"`: an element, a countdown unless it is due, and a push. B laid them. */
  readonly runes?: Readonly<Record<string, string>>;
  /** The triple on these cells. */
  readonly biomes?: Readonly<Record<string, string>>;
  /** Each can be cast once. As in `Water 3 bar ahead`: an element, a range, a shape unless it is one cell, and a push. */
  readonly hand: readonly string[];
  /** The outer ring falls at the end of the last turn. */
  readonly edgeFalls?: boolean;
}
