import { summonCopy } from "../combat/arrivals.ts";
import { copyOf } from "../state.ts";
import type { EffectRule } from "./effect.ts";

/** The copy has the card's upgrades, and none of what the seal gained in this combat. */
export const mirrorEffect: EffectRule = {
  needs: ["to"],
  takes: ["only"],
  side: "seal",
  each: ({ table }, seal) => summonCopy(table, seal.key, seal.position, copyOf(table.run, seal.cardId).upgrades),
  text: ({ who, ofWhom }) => ({ en: `summon a copy of ${who.en}`, fr: `invoque une copie ${ofWhom}` }),
  worth: () => 170,
};
