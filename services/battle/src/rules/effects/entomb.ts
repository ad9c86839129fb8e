import { Zone } from "@orrery/protocol/battle/v1/log";
import { moveCard } from "../combat/piles.ts";
import type { EffectRule } from "./effect.ts";

export const entombEffect: EffectRule = {
  needs: ["amount"],
  once({ table, amount }) {
    for (const cardId of table.random.shuffled(table.combat.discard).slice(0, amount))
      moveCard(table, cardId, Zone.DISCARD, Zone.SHRINE);
  },
  text: ({ n, s }) => ({
    en: `send ${n} random card${s} from your discard pile to the Shrine`,
    fr: `envoie ${n} carte${s} au hasard de votre défausse au Sanctuaire`,
  }),
  worth: () => 0,
};
