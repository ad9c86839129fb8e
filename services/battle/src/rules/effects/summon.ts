import { Position } from "@orrery/protocol/battle/v1/cards";
import { summonCopy } from "../combat/arrivals.ts";
import type { EffectRule } from "./effect.ts";

export const summonEffect: EffectRule = {
  needs: ["card"],
  takes: ["amount", "per", "position"],
  once({ table, effect, amount }) {
    for (let made = 0; made < amount; made++) summonCopy(table, effect.card as string, effect.position);
  },
  text({ n, named }, { position }) {
    const defending = position === Position.DEFENCE;
    const count = n > 1 ? `${n} × ` : "";
    return {
      en: `summon ${count}${named.en}${defending ? " in defence" : ""}`,
      fr: `invoque ${count}${named.fr}${defending ? " en défense" : ""}`,
    };
  },
  worth: (amount) => amount * 85,
};
