import type { Mage } from "@orrery/protocol/runes/v1/arena";
import type { Hit } from "@orrery/protocol/runes/v1/report";
import { MAX_HEALTH } from "../arena.ts";
import type { Impact } from "../effect.ts";
import { type Shift, STILL } from "../grid.ts";

const MAX_WARD = 4;
const POISON_DAMAGE = 1;

type Amount = "damage" | "crush" | "healing" | "armour" | "ward" | "poison" | "momentum";
type Trait = "shields" | "corrodes" | "roots" | "cleanses" | "swaps" | "hurls" | "anchors";
type Toll = Pick<Hit, "damage" | "absorbed" | "healed">;

function total(impacts: readonly Impact[], amount: Amount): number {
  return impacts.reduce((sum, impact) => sum + (impact[amount] ?? 0), 0);
}

export function any(impacts: readonly Impact[], trait: Trait): boolean {
  return impacts.some((impact) => impact[trait]);
}

/** The ward takes what it can. Healing in the same moment offsets the rest, even of a blow that would have killed. */
export function wound(mage: Mage, amount: number, healing = 0): Toll {
  const absorbed = Math.min(mage.ward, amount);
  const damage = Math.min(amount - absorbed, mage.health + healing);
  const healed = Math.min(healing, MAX_HEALTH - mage.health + damage);
  mage.ward -= absorbed;
  mage.health += healed - damage;
  return { damage, absorbed, healed };
}

/** `walls` is how many sides of the mage have rock or the wall. */
export function suffer(mage: Mage, ground: readonly Impact[], runes: readonly Impact[], walls: number): Toll {
  const impacts = [...ground, ...runes];
  const [cleansed, shielded, corrodes] = [any(impacts, "cleanses"), any(impacts, "shields"), any(impacts, "corrodes")];
  const struck = shielded ? 0 : total(runes, "damage") + walls * total(runes, "crush");
  const blows = (mage.corroded && !cleansed ? 2 : 1) * struck + total(ground, "damage");
  const poisoning = mage.poison > 0 && !cleansed ? POISON_DAMAGE : 0;
  if (corrodes) mage.ward = 0;
  const amount = (blows > 0 ? Math.max(0, blows - total(impacts, "armour")) : 0) + poisoning;
  const toll = wound(mage, shielded ? 0 : amount, total(impacts, "healing"));
  mage.ward = Math.min(MAX_WARD, mage.ward + total(impacts, "ward"));
  mage.poison = cleansed ? 0 : Math.max(mage.poison - 1, total(impacts, "poison"));
  mage.corroded = !cleansed && (corrodes || (mage.corroded && struck === 0));
  // Never twice running, or a mage could be held until they died.
  mage.rooted = !mage.rooted && !cleansed && any(impacts, "roots");
  return toll;
}

/** How far a push really carries a mage. */
export function carried({ x, y }: Shift, impacts: readonly Impact[]): Shift {
  if (any(impacts, "anchors")) return STILL;
  const momentum = total(impacts, "momentum");
  return { x: x + Math.sign(x) * momentum, y: y + Math.sign(y) * momentum };
}
