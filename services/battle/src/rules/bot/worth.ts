import type { Card } from "@orrery/protocol/battle/v1/cards";
import { memoized } from "@orrery/rules";
import type { Keyword } from "../../shared/glossary/index.ts";
import type { TargetName, TriggerName } from "../abilities/names.ts";
import { type Catalog, isSeal } from "../catalog.ts";
import type { Ability, CardDesign, Effect } from "../content.ts";
import { effectNamed } from "../effects/index.ts";
import { remembered } from "../views/faces.ts";

// What things are worth in a usual combat, in points of damage.

/** A card's abilities are public: this reads what its text says. */
export function designBehind(card: Card, catalog: Catalog): CardDesign {
  return card.upgrades.length === 0 ? catalog.card(card.key) : upgradedBehind(card, catalog);
}

const upgradedBehind = remembered((card: Card, catalog) =>
  catalog.cardWith(
    card.key,
    card.upgrades.map(({ key }) => key),
  ),
);

const FIRINGS: Record<TriggerName, number> = {
  played: 1,
  held: 1,
  summoned: 1,
  attacks: 2.2,
  kills: 0.8,
  attacked: 1.5,
  switches: 0.8,
  destroyed: 0.55,
  "turn-start": 2.2,
  "turn-end": 2.8,
  "seal-summoned": 3,
  "seal-attacks": 6,
  "seal-switches": 2,
  "seal-destroyed": 1.8,
  "enemy-destroyed": 1.2,
  "mystic-played": 2.5,
  "combat-start": 1,
  "combat-won": 1.5,
  rested: 0.5,
  obtained: 0.3,
};
const CROWDS: Partial<Record<TargetName, number>> = {
  enemies: 2.2,
  minions: 1.4,
  seals: 3,
  "other-seals": 2.3,
  defenders: 1.5,
  "front-seals": 2,
  "back-seals": 1.2,
  "lane-mate": 0.6,
};
const COUNTS: Partial<Record<string, number>> = {
  shrine: 5,
  fallen: 2,
  cast: 3,
  ally: 3.3,
  defender: 1.8,
  star: 2.8,
  enemy: 2.2,
  hand: 3,
};
const KIN_COUNT = 1.7;
/** As a share of the seal's attack. */
const KEYWORD_SHARES: Partial<Record<Keyword, number>> = {
  flurry: 0.5,
  pierce: 0.15,
  sweep: 0.9,
  drain: 0.5,
  sentinel: 0.5,
};
export const MANA_WORTH = 55;

export function effectWorth(effect: Effect, times: number): number {
  return effectNamed(effect.do).worth((effect.amount ?? 1) * times, effect);
}

export function usualWorth(effects: readonly Effect[]): number {
  return effects.reduce((sum, effect) => {
    const crowd = (effect.to && CROWDS[effect.to]) || 1;
    const times = effect.per ? (COUNTS[effect.per] ?? KIN_COUNT) : 1;
    return sum + effectWorth(effect, times) * (effect.only && crowd > 1 ? crowd * 0.55 : crowd);
  }, 0);
}

export function abilitiesWorth(abilities: readonly Ability[]): number {
  return abilities.reduce((sum, ability) => {
    const firings = FIRINGS[ability.when] * (ability.of ? 0.45 : 1) * (ability.if ? 0.55 : 1);
    return (
      sum +
      usualWorth(ability.effects) * Math.min(firings, ability.limit === "combat" ? 1 : ability.limit ? 2.5 : firings)
    );
  }, 0);
}

export const cardWorth = memoized((card: CardDesign): number => {
  if (card.keywords.includes("unplayable")) return -100;
  const abilities = abilitiesWorth(card.abilities);
  if (!isSeal(card)) return abilities;
  // A seal with a great ability seldom lives to use all of it.
  const lasting = Math.min(abilities, 50 + abilities / 2);
  const share = card.keywords.reduce((sum, keyword) => sum + (KEYWORD_SHARES[keyword] ?? 0), 1.5);
  return card.attack * share + card.health * 0.9 + (1 - card.attackCost) * MANA_WORTH * 1.3 + lasting;
});

export const attackWorth = memoized(
  (card: CardDesign): number =>
    abilitiesWorth(card.abilities.filter(({ when }) => when === "attacks")) / FIRINGS.attacks,
);
