import type { EffectRule } from "./effect.ts";

export const fortifyEffect: EffectRule = {
  needs: ["amount"],
  place: "journey",
  once({ table, amount }) {
    const maxHealthChange = Math.max(amount, 1 - table.run.maxHealth);
    table.record("statsChanged", { targetId: 0, attackChange: 0, maxHealthChange });
  },
  text: ({ n }, { amount = 0 }) =>
    amount > 0
      ? { en: `your Banner gains ${n} maximum health`, fr: `votre Bannière gagne ${n} PV maximum` }
      : { en: `your Banner loses ${n} maximum health`, fr: `votre Bannière perd ${n} PV maximum` },
  worth: (amount) => amount * 2,
};
