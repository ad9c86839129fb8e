import { IntentKind } from "@orrery/protocol/battle/v1/combat";
import { freeSlot, placeEnemy } from "../combat/arrivals.ts";
import { LANES } from "../limits.ts";
import type { EffectRule } from "./effect.ts";

export const reinforceEffect: EffectRule = {
  needs: ["enemy"],
  takes: ["amount"],
  intent: IntentKind.SUMMON,
  once({ table, effect, amount }) {
    for (let called = 0; called < amount; called++) {
      const lane = freeSlot(table.combat.enemies, LANES);
      if (lane !== undefined) placeEnemy(table, effect.enemy as string, lane);
    }
  },
  text: ({ n, named }) => ({
    en: `call ${n > 1 ? `${n} × ` : ""}${named.en}`,
    fr: `appelle ${n > 1 ? `${n} × ` : ""}${named.fr}`,
  }),
  worth: (amount) => amount * -150,
};
