import { Attribute, Rarity } from "@orrery/protocol/battle/v1/cards";
import type { Offer } from "@orrery/protocol/battle/v1/changes";
import type { Random } from "@orrery/rules";
import type { ByRarity, CardDesign, RelicDesign, UpgradeDesign } from "../content.ts";
import { copyOf } from "../state.ts";
import type { Reading } from "../table.ts";
import { canTake } from "../upgrades.ts";

export const CHOICES = 3;
export const DRAFTED: ReadonlyMap<Rarity, keyof ByRarity> = new Map([
  [Rarity.COMMON, "common"],
  [Rarity.UNCOMMON, "uncommon"],
  [Rarity.RARE, "rare"],
]);

export function weighted<Item>(random: Random, items: readonly Item[], weight: (item: Item) => number): Item {
  let roll = random.below(items.reduce((sum, item) => sum + weight(item), 0));
  for (const item of items) {
    roll -= weight(item);
    if (roll < 0) return item;
  }
  throw new Error("The weights changed during the roll");
}

/** Different items, each of the given or a rolled rarity. Any rarity will do when that one has run out. */
function drawSome<Item extends { readonly rarity: Rarity }>(
  random: Random,
  pool: readonly Item[],
  count: number,
  odds: ByRarity | Rarity,
): Item[] {
  const drawn: Item[] = [];
  while (drawn.length < Math.min(count, pool.length)) {
    const rarity = typeof odds === "string" ? odds : weighted(random, [...DRAFTED], ([, name]) => odds[name])[0];
    const fitting = pool.filter((item) => item.rarity === rarity && !drawn.includes(item));
    drawn.push(random.pick(fitting.length > 0 ? fitting : pool.filter((item) => !drawn.includes(item))));
  }
  return drawn;
}

/** The cards that this run may offer, of any attribute. */
export function unlockedCards({ catalog, run }: Reading): CardDesign[] {
  return catalog.content.cards.filter(({ key, rarity }) => DRAFTED.has(rarity) && !run.setup.lockedCards.includes(key));
}

/** Those of the run's two attributes, and those of none. */
export function cardPool(reading: Reading): CardDesign[] {
  const { attributes } = reading.run.setup;
  return unlockedCards(reading).filter(
    ({ attribute }) => attribute === Attribute.UNSPECIFIED || attributes.includes(attribute),
  );
}

export function offerOf(key: string, golden = false): Offer {
  return { key, golden, relic: false, price: 0, onSale: false, sold: false };
}

export function offerCards(
  reading: Reading,
  random: Random,
  count: number,
  odds: ByRarity | Rarity,
  pool = cardPool(reading),
): Offer[] {
  return drawSome(random, pool, count, odds).map(({ key }) =>
    offerOf(key, random.below(100) < reading.tuning.goldenPercent),
  );
}

/** Relics that the player neither has nor is being offered. */
export function offerRelics(
  { catalog, run, tuning }: Reading,
  random: Random,
  count: number,
  rarity?: Rarity,
): RelicDesign[] {
  const offered = run.prompts.flatMap(({ kind }) => {
    if (kind?.$case === "shop") return kind.value.offers.map(({ key }) => key);
    return kind?.$case === "relics" ? kind.value.keys : [];
  });
  const pool = catalog.content.relics.filter(
    (relic) =>
      (rarity === Rarity.BOSS ? relic.rarity === rarity : DRAFTED.has(relic.rarity)) &&
      !run.relics.includes(relic.key) &&
      !offered.includes(relic.key),
  );
  return drawSome(random, pool, count, rarity ?? tuning.odds.relic);
}

function fits(reading: Reading, cardId: number, upgrade: UpgradeDesign): boolean {
  return canTake(copyOf(reading.run, cardId), reading.card(cardId), upgrade);
}

export function upgradable(reading: Reading, upgrade: UpgradeDesign): number[] {
  return reading.run.deck.filter((cardId) => fits(reading, cardId, upgrade));
}

export function offerUpgrades(reading: Reading, random: Random): string[] {
  const keys: string[] = [];
  for (const upgrade of random.shuffled(reading.catalog.content.upgrades)) {
    if (keys.length < CHOICES && reading.run.deck.some((cardId) => fits(reading, cardId, upgrade)))
      keys.push(upgrade.key);
  }
  return keys;
}
