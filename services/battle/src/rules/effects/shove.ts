import { LANES } from "../limits.ts";
import type { EffectRule } from "./effect.ts";

/** Trades a seal between the front and the back of its lane. */
export const shoveEffect: EffectRule = {
  needs: ["to"],
  side: "seal",
  each: ({ table }, seal) => table.record("sealMoved", { unitId: seal.id, slot: (seal.slot + LANES) % (2 * LANES) }),
  text: ({ who, self }) =>
    self
      ? { en: "move to the other slot of its lane", fr: "passe à l’autre emplacement de sa voie" }
      : {
          en: `move ${who.en} to the other slot of the lane`,
          fr: `déplace ${who.fr} vers l’autre emplacement de la voie`,
        },
  worth: () => 5,
};
