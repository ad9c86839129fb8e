import type { Text } from "@orrery/protocol/battle/v1/cards";
import { PickPurpose } from "@orrery/protocol/battle/v1/run";
import { ask } from "../journey/belongings.ts";
import type { EffectRule } from "./effect.ts";

const CLAUSES: Partial<Record<PickPurpose, Text>> = {
  [PickPurpose.REMOVE]: { en: "remove a card from your deck", fr: "retirez une carte de votre deck" },
  [PickPurpose.DUPLICATE]: { en: "copy a card of your deck", fr: "copiez une carte de votre deck" },
  [PickPurpose.GILD]: { en: "make a card golden", fr: "rendez une carte dorée" },
  [PickPurpose.TRANSFORM]: {
    en: "trade a card for a random rarer one",
    fr: "échangez une carte contre une plus rare, au hasard",
  },
};

export const pickEffect: EffectRule = {
  needs: ["purpose"],
  place: "journey",
  once: ({ table, effect }) => ask(table, { $case: "pick", value: effect.purpose as PickPurpose }),
  text: (_, { purpose }) => CLAUSES[purpose as PickPurpose] as Text,
  worth: (_, { purpose }) => (purpose === PickPurpose.DUPLICATE ? 220 : 130),
};
