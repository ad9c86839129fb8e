import type { EffectRule } from "./effect.ts";

export const taxEffect: EffectRule = {
  needs: ["amount"],
  once: ({ table, amount }) => table.record("manaTaxed", { mana: amount }),
  text: ({ n }) => ({
    en: `your next turn starts with ${n} less mana`,
    fr: `votre prochain tour commence avec ${n} mana de moins`,
  }),
  worth: (amount) => amount * -45,
};
