import { isFighting } from "../state.ts";
import type { EffectRule } from "./effect.ts";

/** Shield does not stop it. Outside a combat it leaves at least 1 health, so that no story ends a run. */
export const bleedEffect: EffectRule = {
  needs: ["amount"],
  takes: ["per"],
  place: "anywhere",
  once({ table, scope, amount }) {
    const { run } = table;
    const lost = Math.min(amount, isFighting(run) ? run.health : run.health - 1);
    table.record("damaged", {
      sourceId: scope.self?.id ?? 0,
      targetId: 0,
      amount: lost,
      blocked: 0,
      health: run.health - lost,
      cause: "ability",
    });
  },
  text: ({ n }) => ({ en: `your Banner loses ${n} health`, fr: `votre Bannière perd ${n} PV` }),
  worth: (amount) => -amount * 1.3,
};
