import { Position } from "@orrery/protocol/battle/v1/cards";
import { IntentKind } from "@orrery/protocol/battle/v1/combat";
import { opposite } from "../combat/legality.ts";
import { setPosition } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

/** Turns a unit to the given position, or to its other one. It does not use up a seal's own switch. */
export const flipEffect: EffectRule = {
  needs: ["to"],
  takes: ["position", "only"],
  intent: IntentKind.SHIFT,
  each: ({ table, effect }, unit) => setPosition(table, unit, effect.position ?? opposite(unit.position)),
  text({ who, self }, { position }) {
    if (!position)
      return self
        ? { en: "switch position", fr: "pivote" }
        : { en: `switch the position of ${who.en}`, fr: `fait pivoter ${who.fr}` };
    const [en, fr] = position === Position.ATTACK ? ["attack", "d’attaque"] : ["defence", "de défense"];
    return self
      ? { en: `switch to ${en} position`, fr: `passe en position ${fr}` }
      : { en: `turn ${who.en} to ${en} position`, fr: `met ${who.fr} en position ${fr}` };
  },
  worth: () => 12,
};
