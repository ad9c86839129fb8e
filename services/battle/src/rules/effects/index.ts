import { alignEffect } from "./align.ts";
import { ambushEffect } from "./ambush.ts";
import { assaultEffect } from "./assault.ts";
import { attuneEffect } from "./attune.ts";
import { barrierEffect } from "./barrier.ts";
import { bashEffect } from "./bash.ts";
import { bleedEffect } from "./bleed.ts";
import { boostEffect } from "./boost.ts";
import { cleanseEffect } from "./cleanse.ts";
import { conjureEffect } from "./conjure.ts";
import { counterEffect } from "./counter.ts";
import { damageEffect } from "./damage.ts";
import { detonateEffect } from "./detonate.ts";
import { discountEffect } from "./discount.ts";
import { discoverEffect } from "./discover.ts";
import { dispelEffect } from "./dispel.ts";
import { doubleEffect } from "./double.ts";
import { drawEffect } from "./draw.ts";
import type { EffectRule } from "./effect.ts";
import { entombEffect } from "./entomb.ts";
import { executeEffect } from "./execute.ts";
import { exposeEffect } from "./expose.ts";
import { fleeEffect } from "./flee.ts";
import { flipEffect } from "./flip.ts";
import { fortifyEffect } from "./fortify.ts";
import { gainCardEffect } from "./gain-card.ts";
import { gainRelicEffect } from "./gain-relic.ts";
import { giveEffect } from "./give.ts";
import { goldEffect } from "./gold.ts";
import { healEffect } from "./heal.ts";
import { invertEffect } from "./invert.ts";
import { manaEffect } from "./mana.ts";
import { mirrorEffect } from "./mirror.ts";
import { offerEffect } from "./offer.ts";
import { pickEffect } from "./pick.ts";
import { raiseEffect } from "./raise.ts";
import { readyEffect } from "./ready.ts";
import { redrawEffect } from "./redraw.ts";
import { reinforceEffect } from "./reinforce.ts";
import { repairEffect } from "./repair.ts";
import { sacrificeEffect } from "./sacrifice.ts";
import { sapEffect } from "./sap.ts";
import { seekEffect } from "./seek.ts";
import { shiftEffect } from "./shift.ts";
import { shoveEffect } from "./shove.ts";
import { spreadEffect } from "./spread.ts";
import { strikeEffect } from "./strike.ts";
import { summonEffect } from "./summon.ts";
import { taxEffect } from "./tax.ts";
import { trainEffect } from "./train.ts";
import { upgradeEffect } from "./upgrade.ts";

export const EFFECTS: ReadonlyMap<string, EffectRule> = new Map([
  ["align", alignEffect],
  ["ambush", ambushEffect],
  ["assault", assaultEffect],
  ["attune", attuneEffect],
  ["barrier", barrierEffect],
  ["bash", bashEffect],
  ["bleed", bleedEffect],
  ["boost", boostEffect],
  ["cleanse", cleanseEffect],
  ["conjure", conjureEffect],
  ["counter", counterEffect],
  ["damage", damageEffect],
  ["detonate", detonateEffect],
  ["discount", discountEffect],
  ["discover", discoverEffect],
  ["dispel", dispelEffect],
  ["double", doubleEffect],
  ["draw", drawEffect],
  ["entomb", entombEffect],
  ["execute", executeEffect],
  ["expose", exposeEffect],
  ["flee", fleeEffect],
  ["flip", flipEffect],
  ["fortify", fortifyEffect],
  ["gain-card", gainCardEffect],
  ["gain-relic", gainRelicEffect],
  ["give", giveEffect],
  ["gold", goldEffect],
  ["heal", healEffect],
  ["invert", invertEffect],
  ["mana", manaEffect],
  ["mirror", mirrorEffect],
  ["offer", offerEffect],
  ["pick", pickEffect],
  ["raise", raiseEffect],
  ["ready", readyEffect],
  ["redraw", redrawEffect],
  ["reinforce", reinforceEffect],
  ["repair", repairEffect],
  ["sacrifice", sacrificeEffect],
  ["sap", sapEffect],
  ["seek", seekEffect],
  ["shift", shiftEffect],
  ["shove", shoveEffect],
  ["spread", spreadEffect],
  ["strike", strikeEffect],
  ["summon", summonEffect],
  ["tax", taxEffect],
  ["train", trainEffect],
  ["upgrade", upgradeEffect],
]);

export function effectNamed(name: string): EffectRule {
  const rule = EFFECTS.get(name);
  if (!rule) throw new Error(`These rules have no effect "${name}"`);
  return rule;
}
