import { facing } from "../abilities/targets.ts";
import { harm } from "../combat/harm.ts";
import { percent } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

/** Turns staying power into damage. The amount is a percentage. */
export const bashEffect: EffectRule = {
  needs: ["amount", "to"],
  takes: ["only"],
  side: "seal",
  each({ table, amount }, seal) {
    const enemy = facing(table.combat, seal);
    if (enemy)
      harm(table, enemy, {
        amount: percent(seal.health + seal.statuses.shield, amount),
        cause: "ability",
        source: seal,
      });
  },
  text: ({ n, who, ofWhom, self }) =>
    self
      ? {
          en: `deal ${n}% of its health and Shield to the facing enemy`,
          fr: `inflige ${n}\u00a0% de ses PV et de son Bouclier à l’ennemi d’en face`,
        }
      : {
          en: `deal ${n}% of the health and Shield of ${who.en} to the facing enemy`,
          fr: `inflige ${n}\u00a0% des PV et du Bouclier ${ofWhom} à l’ennemi d’en face`,
        },
  worth: (amount) => amount * 1.2,
};
