import { Zone } from "@orrery/protocol/battle/v1/log";
import { isKin } from "../catalog.ts";
import { makeCard } from "../combat/piles.ts";
import { cardPool } from "../journey/offers.ts";
import type { EffectRule } from "./effect.ts";

/** Makes random cards from those that the run can be offered. They cost 1 less this turn. */
export const discoverEffect: EffectRule = {
  needs: ["only"],
  takes: ["amount"],
  once({ table, effect: { only }, amount }) {
    const pool = cardPool(table).filter((card) => only && isKin(card, only));
    for (let made = 0; made < amount && pool.length > 0; made++) {
      const cardId = makeCard(table, table.random.pick(pool).key, Zone.HAND);
      if (cardId !== undefined) table.record("cardDiscounted", { cardId, mana: 1 });
    }
  },
  text: ({ cards }) => ({
    en: `create ${cards.en} at random, 1 mana cheaper this turn`,
    fr: `créez ${cards.fr} au hasard, à 1 mana de moins ce tour`,
  }),
  worth: (amount) => amount * 80,
};
