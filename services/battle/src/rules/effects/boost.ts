import { IntentKind } from "@orrery/protocol/battle/v1/combat";
import { changeStats } from "../combat/units.ts";
import { statsText } from "../text/words.ts";
import type { EffectRule } from "./effect.ts";

export const boostEffect: EffectRule = {
  needs: ["to"],
  takes: ["attack", "health", "per", "only"],
  intent: IntentKind.EMPOWER,
  each: ({ table, effect, times }, unit) =>
    changeStats(table, unit, (effect.attack ?? 0) * times, (effect.health ?? 0) * times),
  text({ who, toWhom, self }, effect) {
    const { en, fr } = statsText(effect);
    return self ? { en: `gain ${en}`, fr: `gagne ${fr}` } : { en: `give ${who.en} ${en}`, fr: `donne ${fr} ${toWhom}` };
  },
  worth: (times, { attack = 0, health = 0 }) => times * (attack * 1.6 + health * 0.8),
};
