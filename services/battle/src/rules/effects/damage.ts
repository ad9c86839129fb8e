import { TARGETS } from "../abilities/targets.ts";
import { harm } from "../combat/harm.ts";
import type { EffectRule } from "./effect.ts";

/** Damage that ignores stars. */
export const damageEffect: EffectRule = {
  needs: ["amount", "to"],
  takes: ["per", "only"],
  each: ({ table, scope, amount }, unit) => harm(table, unit, { amount, cause: "ability", source: scope.self }),
  text: ({ n, who, toWhom, self }) =>
    self
      ? { en: `take ${n} damage`, fr: `subit ${n} dégâts` }
      : { en: `deal ${n} damage to ${who.en}`, fr: `inflige ${n} dégâts ${toWhom}` },
  worth: (amount, { to = "enemy" }) => (TARGETS[to].side === "seal" || to === "self" ? -amount / 2 : amount * 0.8),
};
