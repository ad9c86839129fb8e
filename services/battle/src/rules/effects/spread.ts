import type { StatusId } from "../../shared/glossary/index.ts";
import { addStatus } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

export const spreadEffect: EffectRule = {
  needs: ["status", "to"],
  side: "enemy",
  each({ table, effect }, carrier) {
    const status = effect.status as StatusId;
    for (const enemy of table.combat.enemies)
      if (enemy !== carrier) addStatus(table, enemy, status, carrier.statuses[status]);
  },
  text: ({ status, who, ofWhom }) => ({
    en: `copy the ${status.en} of ${who.en} onto every other enemy`,
    fr: `copie l’état ${status.fr} ${ofWhom} sur chaque autre ennemi`,
  }),
  worth: () => 20,
};
