import type { Star } from "@orrery/protocol/battle/v1/cards";
import { IntentKind } from "@orrery/protocol/battle/v1/combat";
import { setStar } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

export const shiftEffect: EffectRule = {
  needs: ["star", "to"],
  takes: ["only"],
  intent: IntentKind.SHIFT,
  each: ({ table, effect }, unit) => setStar(table, unit, effect.star as Star),
  text: ({ star, who, ofWhom, self }) =>
    self
      ? { en: `change its star to ${star}`, fr: `change son astre en ${star}` }
      : { en: `change the star of ${who.en} to ${star}`, fr: `change l’astre ${ofWhom} en ${star}` },
  worth: () => 25,
};
