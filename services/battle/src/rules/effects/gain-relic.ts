import { gainRelic } from "../journey/belongings.ts";
import { offerRelics } from "../journey/offers.ts";
import type { EffectRule } from "./effect.ts";

export const gainRelicEffect: EffectRule = {
  needs: [],
  takes: ["rarity"],
  place: "journey",
  once({ table, effect }) {
    for (const { key } of offerRelics(table, table.random, 1, effect.rarity)) gainRelic(table, key);
  },
  text: ({ rarity }) => ({ en: `gain a random ${rarity.en}relic`, fr: `gagnez une relique${rarity.fr} au hasard` }),
  worth: () => 330,
};
