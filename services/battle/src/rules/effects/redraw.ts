import { Zone } from "@orrery/protocol/battle/v1/log";
import { draw, moveCard } from "../combat/piles.ts";
import type { EffectRule } from "./effect.ts";

export const redrawEffect: EffectRule = {
  needs: [],
  once({ table }) {
    const { hand } = table.combat;
    for (const cardId of hand) moveCard(table, cardId, Zone.HAND, Zone.DISCARD);
    draw(table, hand.length + 1);
  },
  text: () => ({
    en: "discard your hand, then draw that many cards plus 1",
    fr: "défaussez votre main, puis piochez autant de cartes plus 1",
  }),
  worth: () => 25,
};
