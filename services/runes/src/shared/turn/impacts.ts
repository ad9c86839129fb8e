import type { Mage } from "@orrery/protocol/runes/v1/arena";
import type { Hit } from "@orrery/protocol/runes/v1/report";
import { MAX_HEALTH } from "../arena.ts";
import { BASES } from "../axes.ts";
import type { Impact } from "../effect.ts";
import { wilt } from "../flowers.ts";
import { type Shift, STILL } from "../grid.ts";

const MAX_WARD = 4;
const POISON_DAMAGE = 1;

type Amount = "damage" | "healing" | "armour" | "ward" | "poison" | "wilts" | "momentum";

function total(impacts: readonly Impact[], amount: Amount): number {
  return impacts.reduce((sum, impact) => sum + (impact[amount] ?? 0), 0);
}

/** The ward takes what it can. Healing in the same moment offsets the rest, even of a blow that would have killed. */
export function wound(mage: Mage, amount: number, healing = 0): Pick<Hit, "damage" | "absorbed" | "healed"> {
  const absorbed = Math.min(mage.ward, amount);
  const damage = Math.min(amount - absorbed, mage.health + healing);
  const healed = Math.min(healing, MAX_HEALTH - mage.health + damage);
  mage.ward -= absorbed;
  mage.health += healed - damage;
  return { damage, absorbed, healed };
}

export function suffer(mage: Mage, impacts: readonly Impact[]): Pick<Hit, "damage" | "absorbed" | "healed"> {
  const cleansed = impacts.some(({ cleanses }) => cleanses);
  const blows = total(impacts, "damage");
  const poisoning = mage.poison > 0 && !cleansed ? POISON_DAMAGE : 0;
  if (impacts.some(({ corrodes }) => corrodes)) mage.ward = 0;
  const amount = (blows > 0 ? Math.max(0, blows - total(impacts, "armour")) : 0) + poisoning;
  const outcome = wound(mage, amount, total(impacts, "healing"));
  mage.ward = Math.min(MAX_WARD, mage.ward + total(impacts, "ward"));
  mage.poison = cleansed ? 0 : Math.max(mage.poison - 1, total(impacts, "poison"));
  // Never twice running, or a mage could be held until they died.
  mage.rooted = !mage.rooted && !cleansed && impacts.some(({ roots }) => roots);
  mage.flowers = wilt(mage.flowers, { bases: BASES, each: total(impacts, "wilts") });
  return outcome;
}

/** How far a push really carries a mage. */
export function carried({ x, y }: Shift, impacts: readonly Impact[]): Shift {
  if (impacts.some(({ anchors }) => anchors)) return STILL;
  const momentum = total(impacts, "momentum");
  return { x: x + Math.sign(x) * momentum, y: y + Math.sign(y) * momentum };
}
