import { IntentKind } from "@orrery/protocol/battle/v1/combat";
import type { StatusId } from "../../shared/glossary/index.ts";
import { addStatus } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

export const doubleEffect: EffectRule = {
  needs: ["status", "to"],
  takes: ["only"],
  intent: IntentKind.EMPOWER,
  each: ({ table, effect }, unit) =>
    addStatus(table, unit, effect.status as StatusId, unit.statuses[effect.status as StatusId]),
  text: ({ status, who, ofWhom }) => ({
    en: `double the ${status.en} of ${who.en}`,
    fr: `double l’état ${status.fr} ${ofWhom}`,
  }),
  worth: () => 50,
};
