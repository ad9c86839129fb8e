import type { EffectRule } from "./effect.ts";

export const readyEffect: EffectRule = {
  needs: ["to"],
  takes: ["only"],
  side: "seal",
  each({ table }, { id, attacks, attacked, switched }) {
    if (attacks > 0) table.record("sealUsed", { unitId: id, attacks: attacks - 1, attacked, switched });
  },
  text: ({ who, toWhom, self }) =>
    self
      ? { en: "it may attack again", fr: "il peut attaquer à nouveau" }
      : { en: `let ${who.en} attack again`, fr: `permet ${toWhom} d’attaquer à nouveau` },
  worth: () => 25,
};
