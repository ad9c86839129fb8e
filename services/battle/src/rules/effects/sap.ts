import { changeStats } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

export const sapEffect: EffectRule = {
  needs: ["amount", "to"],
  takes: ["per", "only"],
  each: ({ table, amount }, unit) => changeStats(table, unit, -amount, 0),
  text: ({ n, who, toWhom, self }) =>
    self
      ? { en: `lose ${n} attack`, fr: `perd ${n} en attaque` }
      : { en: `take ${n} attack from ${who.en}`, fr: `retire ${n} d’attaque ${toWhom}` },
  worth: (amount, { to }) => (to === "self" ? -amount : amount * 2.2),
};
