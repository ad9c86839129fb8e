import type { StatusId } from "../../shared/glossary/index.ts";
import { harm } from "../combat/harm.ts";
import { setStatus } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

/** Spends a status as damage, multiplied by the amount. */
export const detonateEffect: EffectRule = {
  needs: ["status", "amount", "to"],
  side: "enemy",
  each({ table, scope, effect, amount }, enemy) {
    const status = effect.status as StatusId;
    const stored = enemy.statuses[status];
    setStatus(table, enemy, status, 0);
    harm(table, enemy, { amount: stored * amount, cause: "ability", source: scope.self });
  },
  text: ({ n, status, who, ofWhom }) => ({
    en: `remove all ${status.en} from ${who.en} to deal ${n} times that much damage`,
    fr: `consume l’état ${status.fr} ${ofWhom} pour infliger ${n} fois autant de dégâts`,
  }),
  worth: (amount) => amount * 22,
};
