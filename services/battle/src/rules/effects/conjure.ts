import { Zone } from "@orrery/protocol/battle/v1/log";
import { makeCard } from "../combat/piles.ts";
import type { EffectRule } from "./effect.ts";

const PILES = {
  hand: { zone: Zone.HAND, en: "hand", fr: "main" },
  deck: { zone: Zone.DECK, en: "deck", fr: "pioche" },
  discard: { zone: Zone.DISCARD, en: "discard pile", fr: "défausse" },
};

/** Makes a named card, for this combat only. */
export const conjureEffect: EffectRule = {
  needs: ["card"],
  takes: ["amount", "into"],
  once({ table, effect, amount }) {
    for (let made = 0; made < amount; made++) makeCard(table, effect.card as string, PILES[effect.into ?? "hand"].zone);
  },
  text({ n, named }, { into = "hand" }) {
    const count = n > 1 ? `${n} × ` : "";
    return {
      en: `add ${count}${named.en} to your ${PILES[into].en}`,
      fr: `ajoute ${count}${named.fr} à votre ${PILES[into].fr}`,
    };
  },
  worth: (amount, { into = "hand" }) => amount * (into === "hand" ? 40 : -15),
};
