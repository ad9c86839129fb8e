import { changeMana } from "../combat/piles.ts";
import type { EffectRule } from "./effect.ts";

/** Raises the maximum mana for the rest of the combat, and fills what it adds. */
export const attuneEffect: EffectRule = {
  needs: ["amount"],
  once: ({ table, amount }) => changeMana(table, amount, amount),
  text: ({ n }) => ({ en: `gain ${n} maximum mana`, fr: `gagnez ${n} mana maximum` }),
  worth: (amount) => amount * 190,
};
