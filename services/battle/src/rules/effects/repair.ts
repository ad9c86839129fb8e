import { healBanner } from "../combat/harm.ts";
import type { EffectRule } from "./effect.ts";

export const repairEffect: EffectRule = {
  needs: ["amount"],
  takes: ["per"],
  place: "anywhere",
  once: ({ table, amount }) => healBanner(table, amount),
  text: ({ n }) => ({ en: `your Banner regains ${n} health`, fr: `votre Bannière récupère ${n} PV` }),
  worth: (amount) => amount * 1.3,
};
