import { IntentKind } from "@orrery/protocol/battle/v1/combat";
import { heal } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

export const healEffect: EffectRule = {
  needs: ["amount", "to"],
  takes: ["per", "only"],
  intent: IntentKind.GUARD,
  each: ({ table, amount }, unit) => heal(table, unit, amount),
  text: ({ n, who, toWhom, self }) =>
    self
      ? { en: `regain ${n} health`, fr: `récupère ${n} PV` }
      : { en: `restore ${n} health to ${who.en}`, fr: `rend ${n} PV ${toWhom}` },
  worth: (amount) => amount * 0.3,
};
