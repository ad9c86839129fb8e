import { TermKind } from "@orrery/protocol/battle/v1/cards";
import { clearStatuses } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

export const dispelEffect: EffectRule = {
  needs: ["to"],
  takes: ["only"],
  each: ({ table }, unit) => clearStatuses(table, unit, TermKind.BOON),
  text: ({ who, ofWhom }) => ({
    en: `remove helpful statuses from ${who.en}`,
    fr: `retire les états bénéfiques ${ofWhom}`,
  }),
  worth: () => 20,
};
