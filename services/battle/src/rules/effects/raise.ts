import { Position } from "@orrery/protocol/battle/v1/cards";
import { isSeal } from "../catalog.ts";
import { summonCopy } from "../combat/arrivals.ts";
import { copyOf } from "../state.ts";
import type { EffectRule } from "./effect.ts";

/** Summons copies: nothing leaves the Shrine before the combat ends. */
export const raiseEffect: EffectRule = {
  needs: [],
  takes: ["amount"],
  once({ table, scope, amount }) {
    const fallen = table
      .pile("shrine")
      .filter((id) => isSeal(table.card(id)) && table.card(id).key !== scope.self?.key);
    for (const cardId of fallen
      .toSorted((one, other) => table.card(other).cost - table.card(one).cost)
      .slice(0, amount)) {
      const { key, upgrades } = copyOf(table.run, cardId);
      summonCopy(table, key, Position.ATTACK, upgrades);
    }
  },
  text: ({ n }) =>
    n > 1
      ? {
          en: `summon copies of the ${n} costliest seals in your Shrine`,
          fr: `invoque une copie des ${n} sceaux les plus chers de votre Sanctuaire`,
        }
      : {
          en: "summon a copy of the costliest seal in your Shrine",
          fr: "invoque une copie du sceau le plus cher de votre Sanctuaire",
        },
  worth: (amount) => amount * 110,
};
