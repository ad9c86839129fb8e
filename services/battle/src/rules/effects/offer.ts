import { Rarity } from "@orrery/protocol/battle/v1/cards";
import { isKin } from "../catalog.ts";
import { ask } from "../journey/belongings.ts";
import { CHOICES, cardPool, offerCards, unlockedCards } from "../journey/offers.ts";
import { withKin } from "../text/words.ts";
import type { EffectRule } from "./effect.ts";

export const offerEffect: EffectRule = {
  needs: [],
  takes: ["rarity", "only"],
  place: "journey",
  once({ table, effect: { rarity, only } }) {
    // A kin is sought in every attribute, which is the one way to splash a third.
    const pool = only ? unlockedCards(table).filter((card) => isKin(card, only)) : cardPool(table);
    const offers = offerCards(table, table.random, CHOICES, rarity ?? table.tuning.odds.elite, pool);
    if (offers.length > 0) ask(table, { $case: "cards", value: { offers, gold: 0 } });
  },
  text: ({ rarity }, { only }) =>
    withKin(
      { en: `choose one of ${CHOICES} ${rarity.en}#cards`, fr: `choisissez une carte#${rarity.fr} parmi ${CHOICES}` },
      only,
    ),
  worth: (_, { rarity }) => (rarity === Rarity.RARE ? 240 : 130),
};
