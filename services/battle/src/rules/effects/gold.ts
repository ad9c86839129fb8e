import { changeGold } from "../journey/belongings.ts";
import type { EffectRule } from "./effect.ts";

export const goldEffect: EffectRule = {
  needs: ["amount"],
  takes: ["per"],
  place: "anywhere",
  once: ({ table, amount }) => changeGold(table, amount),
  text: ({ n }, { amount = 0 }) =>
    amount > 0
      ? { en: `you gain ${n} gold`, fr: `vous gagnez ${n} or` }
      : { en: `you lose ${n} gold`, fr: `vous perdez ${n} or` },
  worth: (amount) => amount * 2,
};
