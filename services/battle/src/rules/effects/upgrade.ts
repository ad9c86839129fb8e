import { ask } from "../journey/belongings.ts";
import { offerUpgrades } from "../journey/offers.ts";
import type { EffectRule } from "./effect.ts";

export const upgradeEffect: EffectRule = {
  needs: [],
  place: "journey",
  once: ({ table }) => ask(table, { $case: "upgrade", value: { keys: offerUpgrades(table, table.random) } }),
  text: () => ({ en: "upgrade a card", fr: "améliorez une carte" }),
  worth: () => 180,
};
