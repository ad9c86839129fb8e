import { Attribute, type Star } from "@orrery/protocol/battle/v1/cards";
import { hitOn } from "../../shared/stars/index.ts";
import { damageOf, harm } from "../combat/harm.ts";
import type { EffectRule } from "./effect.ts";

/** Damage of a star, which meets the same match-ups as an attack. It has no attribute, and so no STAB. */
export const strikeEffect: EffectRule = {
  needs: ["amount", "star", "to"],
  takes: ["per", "only"],
  each({ table, scope, effect, amount }, unit) {
    scope.hit = hitOn({ attack: amount, star: effect.star as Star, attribute: Attribute.UNSPECIFIED }, unit);
    table.record("attacked", { sourceId: scope.self?.id ?? 0, targetId: unit.id, hit: scope.hit });
    harm(table, unit, { amount: damageOf(table, scope.hit, unit), cause: "ability", source: scope.self });
  },
  text: ({ n, star, who, toWhom }) => ({
    en: `deal ${n} ${star} damage to ${who.en}`,
    fr: `inflige ${n} dégâts ${star} ${toWhom}`,
  }),
  worth: (amount) => amount * 0.8,
};
