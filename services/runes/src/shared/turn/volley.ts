import type { Rune } from "@orrery/protocol/runes/v1/arena";
import type { Effect } from "../effect.ts";

/** The due runes of one element. It strikes a mage once, at the highest power that reaches them. */
export interface Volley {
  readonly effect: Effect;
  readonly runes: readonly Rune[];
  readonly powers: ReadonlyMap<number, number>;
  /** Empty unless it is a triple. */
  readonly region: ReadonlySet<number>;
}
