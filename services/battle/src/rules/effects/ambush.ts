import { NodeKind } from "@orrery/protocol/battle/v1/run";
import { ask } from "../journey/belongings.ts";
import type { EffectRule } from "./effect.ts";

/** An elite's combat, with its rewards. */
export const ambushEffect: EffectRule = {
  needs: [],
  place: "journey",
  once: ({ table }) => ask(table, { $case: "ambush", value: NodeKind.ELITE }),
  text: () => ({ en: "fight an elite", fr: "combattez une élite" }),
  worth: () => -40,
};
