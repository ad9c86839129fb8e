import { changeMana } from "../combat/piles.ts";
import type { EffectRule } from "./effect.ts";

export const manaEffect: EffectRule = {
  needs: ["amount"],
  takes: ["per"],
  once: ({ table, amount }) => changeMana(table, amount),
  text: ({ n }) => ({ en: `gain ${n} mana`, fr: `gagnez ${n} mana` }),
  worth: (amount) => amount * 40,
};
