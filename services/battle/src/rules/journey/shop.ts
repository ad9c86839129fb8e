import type { Rarity } from "@orrery/protocol/battle/v1/cards";
import type { Offer, ShopPrompt } from "@orrery/protocol/battle/v1/changes";
import type { Random } from "@orrery/rules";
import { percent } from "../combat/units.ts";
import type { ByRarity } from "../content.ts";
import { MAX_DECK } from "../limits.ts";
import type { RefusalCode } from "../refusals.ts";
import type { Run } from "../state.ts";
import type { Table } from "../table.ts";
import { addCard, answered, changeGold, gainRelic, removeCard } from "./belongings.ts";
import { DRAFTED, offerCards, offerOf, offerRelics } from "./offers.ts";

const CARDS = 5;
const RELICS = 2;
const GOLDEN_PRICE_PERCENT = 130;
const SALE_PRICE_PERCENT = 50;
/** Each removal makes the next one dearer by this share of the first price. */
const REMOVAL_STEP_PERCENT = 40;

export function stockShop(table: Table, random: Random): ShopPrompt {
  const { prices, odds } = table.tuning;
  const priceOf = (list: ByRarity, rarity: Rarity): number =>
    percent(list[DRAFTED.get(rarity) ?? "rare"], random.between(90, 110));
  const sale = random.below(CARDS);
  const cards = offerCards(table, random, CARDS, odds.elite).map((offer, index): Offer => {
    const price = percent(
      priceOf(prices.card, table.catalog.card(offer.key).rarity),
      offer.golden ? GOLDEN_PRICE_PERCENT : 100,
    );
    return { ...offer, onSale: index === sale, price: index === sale ? percent(price, SALE_PRICE_PERCENT) : price };
  });
  const relics = offerRelics(table, random, RELICS).map(({ key, rarity }) => ({
    ...offerOf(key),
    relic: true,
    price: priceOf(prices.relic, rarity),
  }));
  const removalPrice = percent(prices.removal, 100 + REMOVAL_STEP_PERCENT * table.run.tallies.removal);
  return { offers: [...cards, ...relics], removalPrice, removalUsed: false };
}

export function buy(table: Table, shop: ShopPrompt, index: number): RefusalCode | undefined {
  const offer = shop.offers[index];
  if (!offer) return "invalid_choice";
  if (offer.sold) return "sold_out";
  if (offer.price > table.run.gold) return "not_enough_gold";
  if (!offer.relic && table.run.deck.length >= MAX_DECK) return "deck_full";
  changeGold(table, -offer.price);
  answered(table, { $case: "shop", value: { ...shop, offers: shop.offers.with(index, { ...offer, sold: true }) } });
  if (offer.relic) gainRelic(table, offer.key);
  else addCard(table, offer);
  return undefined;
}

/** The last card of a deck stays. */
export function removable({ deck }: Run): number[] {
  return deck.length > 1 ? [...deck] : [];
}

export function buyRemoval(table: Table, shop: ShopPrompt, cardId: number): RefusalCode | undefined {
  if (shop.removalUsed) return "sold_out";
  if (!removable(table.run).includes(cardId)) return "card_not_eligible";
  if (shop.removalPrice > table.run.gold) return "not_enough_gold";
  changeGold(table, -shop.removalPrice);
  answered(table, { $case: "shop", value: { ...shop, removalUsed: true } });
  removeCard(table, cardId);
  table.record("tallied", { tally: "removal" });
  return undefined;
}
