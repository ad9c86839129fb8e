import { Rarity } from "@orrery/protocol/battle/v1/cards";
import type { CardCopy } from "@orrery/protocol/battle/v1/changes";
import { COUNTED_STATUSES } from "../shared/glossary/index.ts";
import type { CardDesign, Effect, UpgradeDesign } from "./content.ts";

/** The effects whose numbers are points of health or attack, and so can grow by a percentage. */
const POTENT: ReadonlySet<string> = new Set([
  "damage",
  "strike",
  "heal",
  "repair",
  "barrier",
  "give",
  "boost",
  "sap",
  "execute",
]);

function isPotent(effect: Effect): boolean {
  return POTENT.has(effect.do) && !COUNTED_STATUSES.has(effect.status);
}

function strengthened(effect: Effect, percent: number): Effect {
  if (!isPotent(effect)) return effect;
  const grow = (value?: number): number | undefined => value && Math.round((value * (100 + percent)) / 100);
  return { ...effect, amount: grow(effect.amount), attack: grow(effect.attack), health: grow(effect.health) };
}

export function upgraded(card: CardDesign, upgrade: UpgradeDesign): CardDesign {
  const abilities = card.abilities.map((ability) => ({
    ...ability,
    effects: ability.effects.map((effect) => strengthened(effect, upgrade.potency)),
  }));
  return {
    ...card,
    cost: card.cost + upgrade.cost,
    attack: card.attack + upgrade.attack,
    health: card.health + upgrade.health,
    attackCost: card.attackCost + upgrade.attackCost,
    keywords: [...card.keywords, ...upgrade.keywords],
    abilities: [...abilities, ...upgrade.abilities],
  };
}

export function upgradeSlots(card: CardDesign, golden: boolean): number {
  if (card.rarity === Rarity.TOKEN || card.rarity === Rarity.CURSE) return 0;
  return golden ? 2 : 1;
}

/** True when the copy has a free slot, and the upgrade would do all that it says. */
export function canTake(copy: CardCopy, card: CardDesign, upgrade: UpgradeDesign): boolean {
  return (
    copy.upgrades.length < upgradeSlots(card, copy.golden) &&
    (upgrade.fits === undefined || upgrade.fits === card.kind) &&
    card.cost + upgrade.cost >= 0 &&
    card.attackCost + upgrade.attackCost >= 0 &&
    !upgrade.keywords.some((keyword) => card.keywords.includes(keyword)) &&
    (upgrade.potency === 0 || card.abilities.some((ability) => ability.effects.some(isPotent)))
  );
}
