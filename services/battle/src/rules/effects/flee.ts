import { IntentKind } from "@orrery/protocol/battle/v1/combat";
import { Departure } from "@orrery/protocol/battle/v1/log";
import { depart } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

export const fleeEffect: EffectRule = {
  needs: ["to"],
  side: "enemy",
  intent: IntentKind.SHIFT,
  each: ({ table }, enemy) => depart(table, enemy, Departure.FLED),
  text: ({ who, self }) =>
    self
      ? { en: "leave the combat", fr: "quitte le combat" }
      : { en: `put ${who.en} to flight`, fr: `met en fuite ${who.fr}` },
  worth: () => 150,
};
