import type { Mage, Rune } from "@orrery/protocol/runes/v1/arena";
import { facingOf } from "../aiming.ts";
import type { Impact } from "../effect.ts";
import { biomeAt } from "../effects.ts";
import { type Shift, STILL } from "../grid.ts";
import { contributed } from "../rune.ts";
import type { Draft } from "./draft.ts";
import { any, carried } from "./impacts.ts";

const SLAM_DAMAGE = 2;

/** How a turn's runes and ground will move one mage, once all have fired. */
export interface Jolt {
  readonly shift: Shift;
  /** For being stopped by rock or the wall. */
  readonly slamDamage: number;
  readonly isAnchored: boolean;
  readonly swapsWith: Mage | undefined;
}

export function joltOf(draft: Draft, mage: Mage, underfoot: Rune | undefined, impacts: readonly Impact[]): Jolt {
  const { cell } = mage;
  const layers = underfoot
    ? draft.standing.filter((other) => other !== mage && contributed(underfoot, other.seat))
    : [];
  // With several, any choice among them would favour a seat.
  const caster = layers.length === 1 ? layers[0] : undefined;
  const hurls = any(impacts, "hurls");
  const own = { x: underfoot?.pushX ?? 0, y: underfoot?.pushY ?? 0 };
  const way =
    hurls && caster && !own.x && !own.y ? facingOf({ origin: caster.cell, target: cell, size: draft.size }) : own;
  const drift = biomeAt(draft.before, cell)?.drift?.(cell, draft.size) ?? STILL;
  return {
    shift: carried({ x: way.x + drift.x, y: way.y + drift.y }, impacts),
    slamDamage: hurls ? 2 * SLAM_DAMAGE : SLAM_DAMAGE,
    isAnchored: any(impacts, "anchors"),
    swapsWith: any(impacts, "swaps") ? caster : undefined,
  };
}
