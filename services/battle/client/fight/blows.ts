import type { Intent, Unit } from "@orrery/protocol/battle/v1/combat";
import { hitOn } from "../../src/shared/stars/index.ts";

/**
 * What an enemy's blows will deal in a lane, with match-ups and STAB, as in "139", "70×2" or "91+70". It is empty when
 * none will land. Intents and lanes both show this, so that they cannot disagree.
 */
export function blowsOn(lane: number, enemy: Unit, intent: Intent): string {
  const { forecasts, lanes, blows, attack, cancelled, forestalled } = intent;
  if (cancelled || forestalled || !lanes.includes(lane)) return "";
  // The forecast stops where the Banner falls, and later enemies still show their strength.
  const amounts =
    forecasts.length > 0
      ? forecasts.flatMap((blow) => (blow.lane === lane && blow.hit ? blow.hit.damage : []))
      : Array<number>(blows).fill(hitOn({ ...enemy, attack }).damage);
  const isRepeated = amounts.length > 1 && amounts.every((amount) => amount === amounts[0]);
  return isRepeated ? `${amounts[0]}×${amounts.length}` : amounts.join("+");
}
