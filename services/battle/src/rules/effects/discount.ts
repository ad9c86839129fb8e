import { isKin } from "../catalog.ts";
import { withKin } from "../text/words.ts";
import type { EffectRule } from "./effect.ts";

export const discountEffect: EffectRule = {
  needs: ["amount"],
  takes: ["only"],
  once({ table, effect: { only }, amount }) {
    for (const cardId of table.combat.hand) {
      if (!only || isKin(table.card(cardId), only)) table.record("cardDiscounted", { cardId, mana: amount });
    }
  },
  text: ({ n }, { only }) =>
    withKin(
      {
        en: `the #cards in your hand cost ${n} less this turn`,
        fr: `les cartes# de votre main coûtent ${n} de moins ce tour`,
      },
      only,
    ),
  worth: (amount, { only }) => amount * (only ? 45 : 120),
};
