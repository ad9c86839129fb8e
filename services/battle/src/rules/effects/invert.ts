import { changeStats, heal } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

/** Trades attack and health. */
export const invertEffect: EffectRule = {
  needs: ["to"],
  takes: ["only"],
  side: "seal",
  each({ table }, seal) {
    const { attack, health } = seal;
    changeStats(table, seal, health - attack, attack - seal.maxHealth);
    heal(table, seal, attack);
  },
  text: ({ who, ofWhom, self }) =>
    self
      ? { en: "swap its attack and health", fr: "échange son attaque et ses PV" }
      : { en: `swap the attack and health of ${who.en}`, fr: `échange l’attaque et les PV ${ofWhom}` },
  worth: () => 60,
};
