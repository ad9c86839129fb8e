import { addCard } from "../journey/belongings.ts";
import { offerCards } from "../journey/offers.ts";
import type { EffectRule } from "./effect.ts";

/** Adds the named card to the deck, or a random one of a rarity. */
export const gainCardEffect: EffectRule = {
  needs: [],
  takes: ["card", "rarity"],
  place: "journey",
  once({ table, effect: { card, rarity } }) {
    const cards = card
      ? [{ key: card, golden: false }]
      : offerCards(table, table.random, 1, rarity ?? table.tuning.odds.combat);
    for (const gained of cards) addCard(table, gained);
  },
  text: ({ named, rarity }, { card }) =>
    card
      ? { en: `add ${named.en} to your deck`, fr: `ajoutez ${named.fr} à votre deck` }
      : { en: `gain a random ${rarity.en}card`, fr: `gagnez une carte${rarity.fr} au hasard` },
  worth: (_, { card }) => (card ? -170 : 110),
};
