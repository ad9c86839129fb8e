import type { Rune } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Laying } from "./aiming.ts";
import { NOTHING } from "./axes.ts";
import { blend, elementOf } from "./blend.ts";

/** The longest countdown, and the farthest that a rune pushes along an axis. Both fit in half a byte of the field. */
export const MAX_DELAY = 6;
export const MAX_PUSH = 7;

/** Merges all that one turn lays on a cell with the rune there. Undefined when the cell is left empty. */
export function merge(cell: number, rune: Rune | undefined, batch: readonly Laying[]): Rune | undefined {
  if (rune && elementOf(rune) === Element.VOID) return rune;
  const sum = blend(
    batch.map(({ element }) => element),
    rune,
  );
  if (elementOf(sum) === NOTHING) return undefined;
  let { countdown, pushX, pushY, contributors } = rune ?? { countdown: MAX_DELAY, pushX: 0, pushY: 0, contributors: 0 };
  for (const { delay, push, seat } of batch) {
    countdown = Math.min(countdown, delay);
    pushX += push.x;
    pushY += push.y;
    contributors |= 1 << seat;
  }
  const { order, creation, spirit, triples } = sum;
  return { cell, order, creation, spirit, triples, countdown, pushX: cap(pushX), pushY: cap(pushY), contributors };
}

export function contributed(rune: Rune, seat: number): boolean {
  return (rune.contributors & (1 << seat)) !== 0;
}

function cap(push: number): number {
  return Math.max(-MAX_PUSH, Math.min(MAX_PUSH, push));
}
