import { Departure } from "@orrery/protocol/battle/v1/log";
import { depart } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

export const executeEffect: EffectRule = {
  needs: ["amount", "to"],
  takes: ["per"],
  side: "enemy",
  each({ table, amount }, enemy) {
    if (enemy.health <= amount) depart(table, enemy, Departure.DESTROYED);
  },
  text: ({ n, who }) => ({
    en: `destroy ${who.en} with ${n} health or less`,
    fr: `détruit ${who.fr} à ${n} PV ou moins`,
  }),
  worth: (amount) => amount * 0.5,
};
