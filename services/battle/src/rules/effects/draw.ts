import { draw } from "../combat/piles.ts";
import type { EffectRule } from "./effect.ts";

export const drawEffect: EffectRule = {
  needs: ["amount"],
  takes: ["per"],
  once: ({ table, amount }) => draw(table, amount),
  text: ({ cards }) => ({ en: `draw ${cards.en}`, fr: `piochez ${cards.fr}` }),
  worth: (amount) => amount * 16,
};
