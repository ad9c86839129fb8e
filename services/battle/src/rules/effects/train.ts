import { DeckChange } from "@orrery/protocol/battle/v1/log";
import { changeStats } from "../combat/units.ts";
import { rewriteCard } from "../journey/belongings.ts";
import { copyOf } from "../state.ts";
import { statsText } from "../text/words.ts";
import type { EffectRule } from "./effect.ts";

/** A boost that the card keeps for the whole run. A card made in this combat keeps it only while it lasts. */
export const trainEffect: EffectRule = {
  needs: ["to"],
  takes: ["attack", "health"],
  side: "seal",
  each({ table, effect: { attack = 0, health = 0 } }, seal) {
    const { trainedAttack, trainedHealth } = copyOf(table.run, seal.cardId);
    changeStats(table, seal, attack, health);
    if (!table.run.deck.includes(seal.cardId)) return;
    rewriteCard(table, seal.cardId, DeckChange.TRAINED, {
      trainedAttack: trainedAttack + attack,
      trainedHealth: trainedHealth + health,
    });
  },
  text({ who, toWhom, self }, effect) {
    const { en, fr } = statsText(effect);
    return self
      ? { en: `gain ${en} for the rest of the run`, fr: `gagne ${fr} pour le reste de l’expédition` }
      : {
          en: `give ${who.en} ${en} for the rest of the run`,
          fr: `donne ${fr} ${toWhom} pour le reste de l’expédition`,
        };
  },
  worth: (_, { attack = 0, health = 0 }) => attack * 9 + health * 3,
};
