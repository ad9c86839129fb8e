import { TermKind } from "@orrery/protocol/battle/v1/cards";
import { IntentKind } from "@orrery/protocol/battle/v1/combat";
import { clearStatuses } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

export const cleanseEffect: EffectRule = {
  needs: ["to"],
  takes: ["only"],
  intent: IntentKind.GUARD,
  each: ({ table }, unit) => clearStatuses(table, unit, TermKind.BANE),
  text: ({ who, ofWhom, self }) =>
    self
      ? { en: "shed its harmful statuses", fr: "se défait de ses états néfastes" }
      : { en: `remove harmful statuses from ${who.en}`, fr: `retire les états néfastes ${ofWhom}` },
  worth: () => 6,
};
