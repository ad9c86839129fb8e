import { shieldBanner } from "../combat/harm.ts";
import type { EffectRule } from "./effect.ts";

export const barrierEffect: EffectRule = {
  needs: ["amount"],
  takes: ["per"],
  once: ({ table, amount }) => shieldBanner(table, amount),
  text: ({ n }) => ({ en: `your Banner gains ${n} Shield`, fr: `votre Bannière gagne ${n} Bouclier` }),
  worth: (amount) => amount * 0.7,
};
