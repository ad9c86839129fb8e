import { Departure } from "@orrery/protocol/battle/v1/log";
import { depart } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

/** Destroys a seal outright, whatever protects it. */
export const sacrificeEffect: EffectRule = {
  needs: ["to"],
  takes: ["only"],
  side: "seal",
  each: ({ table }, seal) => depart(table, seal, Departure.DESTROYED),
  text: ({ who, self }) =>
    self ? { en: "it is destroyed", fr: "il est détruit" } : { en: `destroy ${who.en}`, fr: `détruit ${who.fr}` },
  worth: () => -55,
};
