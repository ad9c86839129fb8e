import { Zone } from "@orrery/protocol/battle/v1/log";
import { isKin } from "../catalog.ts";
import { byId, moveCard } from "../combat/piles.ts";
import { MAX_HAND } from "../limits.ts";
import type { EffectRule } from "./effect.ts";

export const seekEffect: EffectRule = {
  needs: ["only"],
  takes: ["amount"],
  once({ table, effect: { only }, amount }) {
    const { combat } = table;
    // Picked by id, not from the top: which card comes must say nothing of the deck's order.
    const matching = byId(combat.deck).filter((cardId) => only && isKin(table.card(cardId), only));
    const found = table.random.shuffled(matching).slice(0, Math.min(amount, MAX_HAND - combat.hand.length));
    for (const cardId of found) moveCard(table, cardId, Zone.DECK, Zone.HAND);
  },
  text: ({ cards }) => ({ en: `draw ${cards.en}`, fr: `piochez ${cards.fr}` }),
  worth: (amount) => amount * 20,
};
